#include "support/text.hpp"
#include "support/bad_input.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <numeric>

namespace support {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); }

bool reorders_text(char32_t c) { return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069); }

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::u32string decode_utf8(std::string_view bytes) {
    // Boost's own conversion swallows the byte that breaks a sequence, even if that is a line break.
    namespace utf = boost::nowide::utf;
    std::u32string text;
    for (std::string_view::iterator at = bytes.begin(); at != bytes.end();) {
        std::string_view::iterator next = at;
        const utf::code_point c = utf::utf_traits<char>::decode(next, bytes.end());
        const bool valid = c != utf::illegal && c != utf::incomplete;
        text += valid ? c : U'\ufffd';
        at = valid ? next : at + 1;
    }
    return text;
}

std::string encode_utf8(std::u32string_view text) {
    return boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size());
}

std::string valid_utf8(std::string_view bytes) { return encode_utf8(decode_utf8(bytes)); }

std::string printable(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(bytes);
    std::u32string text;
    for (const char32_t c : decode_utf8(bytes)) {
        if (c == '\t')
            text += ' ';
        else if (is_control(c))
            text += decode_utf8(fmt::format("\\x{:02x}", static_cast<unsigned>(c)));
        else if (reorders_text(c))
            text += decode_utf8(fmt::format("\\u{:04x}", static_cast<unsigned>(c)));
        else
            text += c;
    }
    return encode_utf8(text);
}

std::string printable_lines(std::string_view bytes) {
    std::vector<std::string> lines;
    for (std::string_view line : split(bytes, '\n')) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(printable(line));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string excerpt(std::string_view bytes, std::size_t limit) {
    if (bytes.size() <= limit) return printable(bytes);
    std::size_t end = limit;
    while (end > 0 && limit - end < 3 && continues_character(bytes[end])) --end;
    return printable(bytes.substr(0, end)) + "...";
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string upper_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
    return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

std::string_view trim(std::string_view text) {
    const auto blank = [](char c) { return c == ' ' || c == '\t'; };
    while (!text.empty() && blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view take_until(std::string_view& rest, char separator) {
    const std::string_view piece = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), piece.size() + 1));
    return piece;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) pieces.push_back(take_until(text, separator));
    return pieces;
}

std::optional<std::string> nearest_name(std::string_view given, const std::vector<std::string>& valid) {
    const std::string shown = excerpt(given);
    const auto distance = [&](const std::string& name) { return edit_distance(shown, name); };
    const auto nearest = std::ranges::min_element(valid, {}, distance);
    const bool close = nearest != valid.end() && distance(*nearest) <= std::max<std::size_t>(2, shown.size() / 3) &&
                       distance(*nearest) < nearest->size();
    return close ? std::optional(*nearest) : std::nullopt;
}

std::string unknown_name(std::string_view kind, std::string_view given, const std::vector<std::string>& valid) {
    const std::optional<std::string> nearest = nearest_name(given, valid);
    return fmt::format("unknown {} '{}'{} Valid: {}", kind, excerpt(given),
                       nearest ? fmt::format("; did you mean '{}'?", *nearest) : ".", fmt::join(valid, ", "));
}

std::string name_among(std::string_view kind, std::string_view given, const std::vector<std::string>& names) {
    if (std::ranges::count(names, given) > 0) return std::string(given);
    const auto is_alike = [&](const std::string& name) { return equal_ignoring_case(name, given); };
    if (std::ranges::count_if(names, is_alike) != 1) throw BadInput("{}", unknown_name(kind, given, names));
    return *std::ranges::find_if(names, is_alike);
}

std::string utc_time_now() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    char text[32];
    return {text, std::strftime(text, sizeof text, "%FT%TZ", gmtime_r(&now, &parts))};
}

} // namespace support
