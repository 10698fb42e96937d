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

/// JSON allows DEL and the controls U+0080 to U+009F as they are, but a terminal may obey them.
void append_without_controls(std::string& text, std::string_view utf8) {
    for (std::size_t index = 0; index < utf8.size(); ++index) {
        const bool high_control = utf8[index] == '\xc2' && static_cast<unsigned char>(utf8[index + 1]) < 0xa0;
        if (high_control) ++index;
        if (high_control || utf8[index] == '\x7f')
            text += fmt::format("\\u{:04x}", static_cast<unsigned char>(utf8[index]));
        else
            text += utf8[index];
    }
}

} // namespace

void append_string(std::string& text, std::string_view bytes) {
    const auto plain = [](unsigned char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    if (std::ranges::all_of(bytes, plain))
        ((text += '"') += bytes) += '"';
    else
        append_without_controls(text, json::serialize(json::string_view(support::valid_utf8(bytes))));
}

std::string to_text(const json::value& value) {
    std::string text;
    append(text, value);
    return text;
}

} // namespace json
