#include "support/json.hpp"

#include "support/text.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace json {
namespace {

void append(std::string& text, const json::value& value) {
    std::string_view separator;
    if (const auto* object = value.if_object()) {
        text += '{';
        for (const auto& member : *object) {
            text += std::exchange(separator, ",");
            append_string(text, member.key());
            text += ':';
            append(text, member.value());
        }
        text += '}';
    } else if (const auto* array = value.if_array()) {
        text += '[';
        for (const json::value& item : *array) {
            text += std::exchange(separator, ",");
            append(text, item);
        }
        text += ']';
    } else if (const auto* string = value.if_string()) {
        append_string(text, *string);
    } else if (const auto* real = value.if_double()) {
        text += std::isfinite(*real) ? fmt::to_string(*real) : "null";
    } else {
        text += json::serialize(value);
    }
}

} // namespace

void append_string(std::string& text, std::string_view bytes) {
    const auto plain = [](unsigned char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    if (std::ranges::all_of(bytes, plain))
        ((text += '"') += bytes) += '"';
    else
        text += json::serialize(json::string_view(support::valid_utf8(bytes)));
}

std::string to_text(const json::value& value) {
    std::string text;
    append(text, value);
    return text;
}

} // namespace json
