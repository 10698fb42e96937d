#pragma once

#include "bots/eight_d/parts/cell.hpp"

#include <iosfwd>

namespace bots::eight_d {

enum class Content : std::uint8_t { air, filled, teammate, enemy, outside };

/// What a bot knows at the start of a turn, without memory.
struct Perception {
    int team = 0;
    int id = 0;
    Turn turn = 0;
    bool refused = false; ///< Whether the last command was.
    std::int64_t health = 0;
    std::array<Content, wire::direction_count> contents{};
    std::array<std::int64_t, wire::direction_count> healths{};  ///< Where there is a bot.
    std::array<std::string_view, wire::direction_count> labels; ///< Where the cell is filled.

    Content operator[](Direction side) const { return contents[side.index]; }
    bool is_inside(Direction side) const { return (*this)[side] != Content::outside; }
    bool is_air(Direction side) const { return (*this)[side] == Content::air; }
    bool is_filled(Direction side) const { return (*this)[side] == Content::filled; }
    bool is_teammate(Direction side) const { return (*this)[side] == Content::teammate; }
    bool is_enemy(Direction side) const { return (*this)[side] == Content::enemy; }
    bool sees_enemy() const { return std::ranges::count(contents, Content::enemy) > 0; }
};

/// Turns a bot's input into one perception after another.
class Reader {
public:
    Reader() = default;
    Reader(const Reader&) = delete; // The labels point into the text.

    /// Reads up to the end of the next request. False at the end of the input, or at a message that it cannot read.
    bool read(std::istream& input);
    const Perception& seen() const { return seen_; }

private:
    bool take_request();

    Perception seen_;
    std::string request_text_;
};

} // namespace bots::eight_d
