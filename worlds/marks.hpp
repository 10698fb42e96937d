#pragma once

#include "worlds/world.hpp"

namespace worlds {

/// What a bot has drawn on the board for those who watch, with a line such as `[MARK] 3 4 red target`. It never
/// affects play.
struct BoardMark {
    static constexpr std::size_t max_text_bytes = 64;

    Coordinates at;
    std::optional<std::uint32_t> rgb; ///< None: its player's colour.
    std::string text;
    bool operator==(const BoardMark&) const = default;
};

/// What follows the tag, if the line begins with one.
std::optional<std::string_view> words_of_mark(std::string_view line);
/// Between the world's `offer` and `resolve`. Nothing if the words name no cell.
std::optional<BoardMark> read_mark(const World& world, SeatId seat, std::string_view words);
/// Removes the first word and the blanks round it.
std::string_view take_word(std::string_view& words);

} // namespace worlds
