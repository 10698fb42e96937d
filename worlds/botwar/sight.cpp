#include "worlds/botwar/sight.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace worlds::botwar {
namespace {

constexpr int max_remembered_cells = 1 << 16;

/// Sixteen cells at once, in whatever vector instructions the processor has.
using Lanes = signed char __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));

/// For each byte, eight lanes that are all ones where it has a bit set.
constexpr auto spread_bits = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        std::array<std::uint8_t, 8> lanes{};
        for (unsigned lane = 0; lane < lanes.size(); ++lane) lanes[lane] = (bits >> lane & 1) != 0 ? 0xff : 0;
        table[bits] = std::bit_cast<std::uint64_t>(lanes);
    }
    return table;
}();

void render(const Tile* tiles, unsigned hidden_bits, signed char viewer, char* text) {
    constexpr signed char to_capital = 'a' - 'A';
    Lanes codes;
    std::memcpy(&codes, tiles, sizeof codes);
    const Lanes masters = (codes & Tile::master_bit) != 0;
    const Lanes own = (codes & Tile::owner_bits) == viewer;
    const Lanes bots = ((masters & glyph::other_master) | (~masters & glyph::other_mini)) - (own & to_capital);
    const Lanes is_bot = codes < 0;
    const Lanes seen = (is_bot & bots) | (~is_bot & codes);
    const auto hidden =
        std::bit_cast<Lanes>(Halves{spread_bits[hidden_bits & 0xff], spread_bits[hidden_bits >> 8 & 0xff]});
    const Lanes shown = (hidden & glyph::hidden) | (~hidden & seen);
    std::memcpy(text, &shown, sizeof shown);
}

/// Calls `visit` for each cell of the Bresenham line from the centre.
template <typename Visit>
void walk_ray(Offset target, Visit visit) {
    const int across = std::abs(target.x);
    const int down = std::abs(target.y);
    const Offset way = target.signs();
    int error = across - down;
    for (Offset at; at != target;) {
        const int doubled = 2 * error;
        if (doubled > -down) error -= down, at.x += way.x;
        if (doubled < across) error += across, at.y += way.y;
        visit(at);
    }
}

} // namespace

std::string_view Sight::view(const Board& board, Position from, PlayerId viewer) {
    static_assert(Board::row_span == 2 * sizeof(Lanes));
    const Row* const hidden = hidden_rows(board, from);
    const int cells = side();
    // Each row spills into the next, which is written after it.
    for (int row = 0; row < cells; ++row) {
        const Tile* const tiles = &board[from + Offset{-radius_, row - radius_}];
        for (const std::size_t start : {0UL, sizeof(Lanes)})
            render(tiles + start, hidden[row] >> start, static_cast<signed char>(viewer), &text_[row * cells + start]);
    }
    return {text_.data(), static_cast<std::size_t>(cells * cells)};
}

const Sight::Row* Sight::hidden_rows(const Board& board, Position from) {
    const int slot_size = 1 + side();
    if (memory_.empty()) memory_.resize(std::min(board.width() * board.height(), max_remembered_cells) * slot_size);
    const int cell = board.cell_number(from);
    Row* const slot = &memory_[cell % max_remembered_cells * slot_size];
    if (const auto label = static_cast<Row>(cell + 1); std::exchange(*slot, label) != label)
        trace(board, from, slot + 1);
    return slot + 1;
}

void Sight::trace(const Board& board, Position from, Row* hidden) const {
    std::fill_n(hidden, side(), 0);
    // The order of the rays matters: a wall that is hidden already is no wall to the later ones.
    const auto cast = [&](Offset target) {
        bool met_wall = false;
        bool behind_wall = false;
        walk_ray(target, [&](Offset at) {
            Row& row = hidden[at.y + radius_];
            const Row bit = Row{1} << (at.x + radius_);
            const bool wall = (row & bit) == 0 && board[from + at].is(glyph::wall);
            behind_wall |= met_wall && !wall;
            met_wall |= wall;
            if (behind_wall) row |= bit;
        });
    };
    for (int x = -radius_; x <= radius_; ++x)
        for (const int y : {-radius_, radius_}) cast({x, y});
    for (int y = 1 - radius_; y < radius_; ++y)
        for (const int x : {-radius_, radius_}) cast({x, y});
}

} // namespace worlds::botwar
