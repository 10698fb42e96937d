#pragma once

#include "protocol/botwar.hpp"
#include "worlds/exchange_report.hpp"
#include "worlds/random.hpp"

namespace worlds::botwar {

namespace glyph = protocol::botwar::glyph;
using protocol::botwar::Offset;
/// From the top left of the board, and within it.
using Position = Offset;

/// What stands on a cell, in one byte: the glyph of a view, or for a bot its kind and owner.
struct Tile {
    static constexpr std::uint8_t bot_bit = 0x80;
    static constexpr std::uint8_t master_bit = 0x40;
    static constexpr std::uint8_t owner_bits = 0x3f;

    std::uint8_t code = glyph::empty;

    static constexpr Tile of(char thing) { return {static_cast<std::uint8_t>(thing)}; }
    static constexpr Tile of_bot(PlayerId owner, bool master) {
        return {static_cast<std::uint8_t>(bot_bit | (master ? master_bit : 0) | owner)};
    }
    bool is(char thing) const { return code == of(thing).code; }
    bool is_beast() const { return is(glyph::fluppet) || is(glyph::snorg); }
    bool is_bot() const { return (code & bot_bit) != 0; }
    bool is_master() const { return is_bot() && (code & master_bit) != 0; }
    PlayerId owner() const { return code & owner_bits; }
};

/// The torus. Its tiles have a margin that repeats the far side, so that every row of a view lies in one piece.
class Board {
public:
    static constexpr int min_side = 40;
    static constexpr int max_side = 2000;
    static constexpr int margin = protocol::botwar::master_view_radius;
    /// How many tiles may be read from the start of a view's row.
    static constexpr int row_span = 2 * margin + 2;

    Board(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    /// From a tile to the one below it.
    int stride() const { return width_ + row_span; }
    bool contains(Offset point) const { return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_; }
    int cell_number(Position at) const { return at.y * width_ + at.x; }
    /// For a point no more than one board's size away.
    Position wrapped(Offset point) const { return {wrap(point.x, width_), wrap(point.y, height_)}; }
    /// The short way round.
    Offset between(Position from, Position to) const {
        return {shorter(to.x - from.x, width_), shorter(to.y - from.y, height_)};
    }

    /// The point may lie in the margin.
    const Tile& operator[](Offset point) const { return tiles_[slot(point)]; }
    /// Which of the world's bots or beasts it is, where the tile is one.
    int occupant(Position at) const { return occupants_[cell_number(at)]; }
    int count(char thing) const { return counts_[Tile::of(thing).code]; }

    void put(Position at, Tile tile, int occupant = 0);
    void clear(Position at) { put(at, Tile{}); }
    void renumber(Position at, int occupant) { occupants_[cell_number(at)] = occupant; }
    /// Distinct ones; fewer if there are not so many.
    std::vector<Position> random_empty_cells(int wanted, Random& random) const;

private:
    static int wrap(int value, int side) { return value < 0 ? value + side : value >= side ? value - side : value; }
    static int shorter(int way, int side) { return way > side / 2 ? way - side : way < -(side / 2) ? way + side : way; }
    int slot(Offset point) const { return (point.y + margin) * stride() + point.x + margin; }

    int width_;
    int height_;
    std::vector<Tile> tiles_;
    std::vector<int> occupants_;
    std::vector<int> counts_;
};

} // namespace worlds::botwar
