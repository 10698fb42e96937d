#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace worlds {

using Value = std::variant<bool, std::int64_t, double, std::string>;
using NamedValues = std::vector<std::pair<std::string, Value>>;

/// Numbers and words about a match, and about each of its players.
struct Metrics {
    static constexpr std::size_t max_keys = 64;
    static constexpr std::size_t max_bytes = 64; ///< Of a key, and of a word.

    NamedValues match;
    std::vector<NamedValues> players; ///< It may be shorter than the list of players.
};

/// Replaces the key's value. A word is cut to the limit; a key that is too long, or one too many, is passed over.
void set_metric(NamedValues& metrics, std::string_view key, Value value);
/// Adds to the key's number.
void add_to_metric(NamedValues& metrics, std::string_view key, double amount);
/// A number if the text is one, and otherwise a word.
Value metric_from(std::string_view text);

} // namespace worlds
