#include "worlds/botwar/hidden_cells.hpp"

#include <algorithm>
#include <array>

namespace worlds::botwar {
namespace {

using Word = HiddenCells::Word;
constexpr int word_bits = HiddenCells::word_bits;
constexpr int block_side = HiddenCells::block_side;
constexpr int max_view_side = 2 * Board::margin + 1;

/// A word for each cell of a view, with a bit for each cell of the block from which it is seen.
using BlockView = std::array<Word, (max_view_side * max_view_side / word_bits + 1) * word_bits>;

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

void find_walls(const Board& board, Position corner, int radius, BlockView& walls) {
    const int side = 2 * radius + 1;
    const int span = side + block_side - 1;
    std::array<Word, max_view_side> columns{}; // Each has the last eight rows, a byte each.
    for (int y = 0; y < span; ++y) {
        Word row = 0;
        for (int x = 0; x < span; ++x)
            row |= Word{board[board.wrapped(corner + Offset{x - radius, y - radius})].is(glyph::wall)} << x;
        for (int x = 0; x < side; ++x) columns[x] = columns[x] >> block_side | row >> x << (word_bits - block_side);
        if (y >= block_side - 1) std::copy_n(columns.begin(), side, &walls[(y - block_side + 1) * side]);
    }
}

/// Of 64 x 64 bits: it swaps the two far quarters of ever smaller squares.
void transpose(Word* rows) {
    Word low_halves = 0xffff'ffff;
    for (int half = word_bits / 2; half > 0; half /= 2, low_halves ^= low_halves << half) {
        for (int top = 0; top < word_bits; top += 2 * half) {
            for (int row = top; row < top + half; ++row) {
                const Word difference = (rows[row] >> half ^ rows[row + half]) & low_halves;
                rows[row] ^= difference << half;
                rows[row + half] ^= difference;
            }
        }
    }
}

} // namespace

HiddenCells::HiddenCells(int radius)
    : radius_(radius), words_per_view_((2 * radius + 1) * (2 * radius + 1) / word_bits + 1) {}

const HiddenCells::Word* HiddenCells::seen_from(const Board& board, Position from) {
    const int across = board.width() / block_side + 1;
    if (blocks_.empty()) {
        blocks_.resize(std::min(across * (board.height() / block_side + 1), max_blocks));
        const auto add_ray = [&](Offset target) {
            walk_ray(target, [&](Offset at) {
                rays_.push_back(static_cast<std::uint16_t>((at.y + radius_) * (2 * radius_ + 1) + at.x + radius_));
            });
        };
        // The order of the rays matters: a wall that is hidden already is no wall to the later ones.
        for (int x = -radius_; x <= radius_; ++x)
            for (const int y : {-radius_, radius_}) add_ray({x, y});
        for (int y = 1 - radius_; y < radius_; ++y)
            for (const int x : {-radius_, radius_}) add_ray({x, y});
    }
    const Offset within{from.x % block_side, from.y % block_side};
    const int number = from.y / block_side * across + from.x / block_side;
    Block& block = blocks_[number % max_blocks];
    if (std::exchange(block.number, number) != number) trace(board, from - within, block.views);
    return &block.views[(within.y * block_side + within.x) * words_per_view_];
}

void HiddenCells::trace(const Board& board, Position corner, std::vector<Word>& views) const {
    BlockView walls;
    find_walls(board, corner, radius_, walls);
    BlockView hidden{};
    for (std::size_t start = 0; start < rays_.size(); start += radius_) {
        Word met_wall = 0;
        Word behind_wall = 0;
        for (int step = 0; step < radius_; ++step) {
            const int cell = rays_[start + step];
            const Word wall = walls[cell] & ~hidden[cell];
            behind_wall |= met_wall & ~wall;
            met_wall |= wall;
            hidden[cell] |= behind_wall;
        }
    }
    views.resize(word_bits * words_per_view_);
    for (int word = 0; word < words_per_view_; ++word) {
        transpose(&hidden[word * word_bits]);
        for (int view = 0; view < word_bits; ++view)
            views[view * words_per_view_ + word] = hidden[word * word_bits + view];
    }
}

} // namespace worlds::botwar
