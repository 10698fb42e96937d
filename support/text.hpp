// support/ holds what knows nothing of games: text (this file), files, JSON, TOML, shell words and tables. Text is
// bytes, which need not be UTF-8. Pass a bot's or a user's text through `printable` or `excerpt` before it reaches a
// terminal, and through `shell_quoted` before it joins a command. Throw `BadInput` for a mistake of the user's: the
// program prints its message and exits with status 2.

#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// Invalid sequences become U+FFFD.
std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);
std::string valid_utf8(std::string_view bytes);

/// One line of valid UTF-8 that a terminal cannot take for a command: controls are spelled out, as in `\x1b`.
std::string printable(std::string_view bytes);
/// `printable` for each line, keeping the line breaks.
std::string printable_lines(std::string_view bytes);
/// The printable start of a text that may be huge.
std::string excerpt(std::string_view bytes, std::size_t limit = 60);

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
/// Without the spaces and tabs at either end.
std::string_view trim(std::string_view text);
/// Removes the text up to and including the first separator from `rest`, and returns it without the separator.
std::string_view take_until(std::string_view& rest, char separator);
/// A final separator ends the last piece and starts no new one.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The valid name of which `given` may be a misspelling.
std::optional<std::string> nearest_name(std::string_view given, const std::vector<std::string>& valid);
/// "unknown setting 'sied'; did you mean 'side'? Valid: side, fill"
std::string unknown_name(std::string_view kind, std::string_view given, const std::vector<std::string>& valid);

/// The one of the names that is meant: itself, or else the only one that differs just in letter case. Throws BadInput.
std::string name_among(std::string_view kind, std::string_view given, const std::vector<std::string>& names);

/// As in 2026-01-31T23:59:59Z.
std::string utc_time_now();

/// The whole text as a decimal number with an optional sign.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
    return value;
}

inline void append_number(std::string& text, long long number) {
    char digits[20];
    text.append(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
}

} // namespace support
