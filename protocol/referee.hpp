// What a referee says in the `arena` protocol: one line of JSON a turn. docs/reference/game-files.md describes it.

#pragma once

#include "support/bad_input.hpp"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace protocol::referee {

constexpr std::size_t max_line_bytes = 16 << 20;
constexpr std::size_t max_picture_side = 1000;
constexpr std::size_t max_picture_texts = 16;
constexpr std::size_t max_legend_entries = 256;
constexpr std::size_t max_list_entries = 10'000; ///< Events or refusals in one message.
constexpr std::int64_t max_lines_owed = 100'000;
constexpr double max_score = 1e15;

/// A mistake of the referee's. The text names the key at fault.
class BadMessage : public support::BadInput {
public:
    using BadInput::BadInput;
};

struct Ask {
    int player = 0;
    std::string send;
    std::size_t lines = 1;
    std::optional<std::string> until; ///< If given, `lines` is 1 and stands for the whole answer.
};

/// An event, a refusal or a dismissal.
struct Remark {
    std::optional<int> player;
    std::string kind;
    std::string text;
    bool crashed = false; ///< Of a dismissal. Otherwise the player is disqualified.
};

struct Symbol {
    std::optional<int> player;
    std::optional<std::uint32_t> rgb;
    std::string name;
};
using Legend = std::map<char32_t, Symbol>;

struct Sketch {
    std::vector<std::u32string> rows;
    std::optional<Legend> legend;
    std::vector<std::string> text;
    bool plain = false; ///< The rows are text to read, and no cells.
};

struct Message {
    std::vector<Ask> asks;
    std::optional<std::string> end;
    bool again = false;         ///< With `end`: the referee can play another match.
    std::vector<double> scores; ///< One for each player, or none.
    std::vector<int> ranks;     ///< Likewise.
    std::vector<Remark> refusals;
    std::vector<Remark> dismissals;
    std::vector<Remark> events;
    std::optional<Sketch> picture;
    std::vector<std::pair<std::string, std::variant<double, std::string>>> metrics;
};

/// Throws BadMessage.
Message parse_message(std::string_view line, int players);

} // namespace protocol::referee
