#include "support/json_fields.hpp"

#include "support/bad_input.hpp"
#include "support/json_flat.hpp"

#include <cmath>

namespace json {
namespace {

using support::BadInput;

kind kind_of(const value& held) { return held.is_number() ? kind::double_ : held.kind(); }
kind kind_of(const Node& node) { return node.is_number() ? kind::double_ : node.kind; }

template <typename Value>
const Value& field(const Value* found, std::string_view key, kind wanted, std::string_view description) {
    if (found == nullptr) throw BadInput("\"{}\" is missing", key);
    if (kind_of(*found) != wanted) throw BadInput("\"{}\" must be {}", key, description);
    return *found;
}

template <typename Value>
const Value& as_object(const Value& found, std::string_view what) {
    if (kind_of(found) != kind::object) throw BadInput("{} must be a JSON object", what);
    return found; // NOLINT(bugprone-return-const-ref-from-parameter): no caller passes a temporary.
}

double moderate(double number, std::string_view key) {
    if (!(std::abs(number) < 1e30)) throw BadInput("\"{}\" is too large", key);
    return number;
}

std::int64_t whole_within(const value& held, std::string_view key, std::int64_t min, std::int64_t max) {
    error_code error;
    const auto number = held.to_number<std::int64_t>(error);
    if (error || number < min || number > max)
        throw BadInput("\"{}\" must be a whole number, {}", key,
                       max == INT64_MAX ? fmt::format("{} or more", min) : fmt::format("{} to {}", min, max));
    return number;
}

} // namespace

const json::object& object_of(const json::value& value, std::string_view what) {
    return as_object(value, what).get_object();
}

const json::object& object_in(const json::object& object, std::string_view key) {
    return field(object.if_contains(key), key, kind::object, "an object").get_object();
}

const json::array& array_in(const json::object& object, std::string_view key) {
    return field(object.if_contains(key), key, kind::array, "an array").get_array();
}

std::string_view text_in(const json::object& object, std::string_view key) {
    return field(object.if_contains(key), key, kind::string, "a string").get_string();
}

double number_in(const json::object& object, std::string_view key) {
    return moderate(field(object.if_contains(key), key, kind::double_, "a number").to_number<double>(), key);
}

std::int64_t integer_in(const json::object& object, std::string_view key, std::int64_t min, std::int64_t max) {
    return whole_within(field(object.if_contains(key), key, kind::double_, "a number"), key, min, max);
}

const Node& object_of(const Node& node, std::string_view what) { return as_object(node, what); }

const Node& object_at(const Node* node, std::string_view key) { return field(node, key, kind::object, "an object"); }

const Node& array_at(const Node* node, std::string_view key) { return field(node, key, kind::array, "an array"); }

std::string_view text_at(const Node* node, std::string_view key) {
    return field(node, key, kind::string, "a string").text();
}

double number_at(const Node* node, std::string_view key) {
    return moderate(field(node, key, kind::double_, "a number").number(), key);
}

std::int64_t integer_at(const Node* node, std::string_view key, std::int64_t min, std::int64_t max) {
    const Node& number = field(node, key, kind::double_, "a number");
    if (number.is(kind::int64) && min <= number.whole && number.whole <= max) return number.whole;
    return whole_within(to_value(number), key, min, max);
}

} // namespace json
