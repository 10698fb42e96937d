#include "worlds/botwar/sight.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace worlds::botwar {
namespace {

/// Sixteen cells at once, in whatever vector instructions the processor has.
using Lanes = unsigned char __attribute__((vector_size(16)));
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

/// Turns tiles into the glyphs that `viewer` sees.
Lanes rendered(Lanes codes, std::uint64_t hidden_bits, Tile viewer) {
    // Every other tile is its own glyph, and below these.
    static_assert(std::max({glyph::empty, glyph::wall, glyph::zugar, glyph::toxifera, glyph::fluppet, glyph::snorg}) <
                  glyph::other_mini);
    constexpr Lanes minis = Lanes{} + std::uint8_t{glyph::other_mini};
    constexpr std::uint8_t to_master = glyph::other_mini - glyph::other_master;
    constexpr std::uint8_t to_own = glyph::other_mini - glyph::own_mini;
    const auto masters = std::bit_cast<Lanes>(codes >= Tile::of_bot(0, true).code);
    const auto own = std::bit_cast<Lanes>((codes | Tile::master_bit) == viewer.code);
    const Lanes seen = (codes < minis ? codes : minis) - (masters & to_master) - (own & to_own);
    const auto hidden =
        std::bit_cast<Lanes>(Halves{spread_bits[hidden_bits & 0xff], spread_bits[hidden_bits >> 8 & 0xff]});
    return (hidden & std::uint8_t{glyph::hidden}) | (~hidden & seen);
}

} // namespace

std::string_view Sight::view(const Board& board, Position from, PlayerId viewer) {
    const HiddenCells::Word* hidden = hidden_.seen_from(board, from);
    const int radius = hidden_.radius();
    const int side = 2 * radius + 1;
    const Tile* const corner = &board[from - Offset{radius, radius}];
    const int stride = board.stride();
    char* const text = text_.data();
    // Each row spills into the next, which is written after it.
    for (int row = 0; row < side; ++row) std::memcpy(text + row * side, corner + row * stride, Board::row_span);
    const Tile own_master = Tile::of_bot(viewer, true);
    for (char* cells = text; cells < text + side * side; ++hidden) {
        const HiddenCells::Word bits = *hidden;
#pragma GCC unroll 4
        for (std::size_t first = 0; first < HiddenCells::word_bits; first += sizeof(Lanes), cells += sizeof(Lanes)) {
            Lanes lanes;
            std::memcpy(&lanes, cells, sizeof lanes);
            lanes = rendered(lanes, bits >> first, own_master);
            std::memcpy(cells, &lanes, sizeof lanes);
        }
    }
    return {text, static_cast<std::size_t>(side * side)};
}

} // namespace worlds::botwar
