#include "support/json_fields.hpp"

#include "support/bad_input.hpp"

#include <cmath>

namespace json {
namespace {

using support::BadInput;

const json::value& field(const json::object& object, std::string_view key, bool (json::value::*is_kind)() const,
                         std::string_view kind) {
    const json::value* const value = object.if_contains(key);
    if (value == nullptr) throw BadInput("\"{}\" is missing", key);
    if (!(value->*is_kind)()) throw BadInput("\"{}\" must be {}", key, kind);
    return *value;
}

} // namespace

const json::object& object_of(const json::value& value, std::string_view what) {
    if (!value.is_object()) throw BadInput("{} must be a JSON object", what);
    return value.get_object();
}

const json::object& object_in(const json::object& object, std::string_view key) {
    return field(object, key, &json::value::is_object, "an object").get_object();
}

const json::array& array_in(const json::object& object, std::string_view key) {
    return field(object, key, &json::value::is_array, "an array").get_array();
}

std::string_view text_in(const json::object& object, std::string_view key) {
    return field(object, key, &json::value::is_string, "a string").get_string();
}

double number_in(const json::object& object, std::string_view key) {
    const auto number = field(object, key, &json::value::is_number, "a number").to_number<double>();
    if (!(std::abs(number) < 1e30)) throw BadInput("\"{}\" is too large", key);
    return number;
}

std::int64_t integer_in(const json::object& object, std::string_view key, std::int64_t min, std::int64_t max) {
    json::error_code error;
    const auto number = field(object, key, &json::value::is_number, "a number").to_number<std::int64_t>(error);
    if (error || number < min || number > max)
        throw BadInput("\"{}\" must be a whole number, {}", key,
                       max == INT64_MAX ? fmt::format("{} or more", min) : fmt::format("{} to {}", min, max));
    return number;
}

} // namespace json
