#pragma once

#include "worlds/botwar/pieces.hpp"

#include <span>

namespace worlds::botwar {

/// Finds the bots near a cell without looking at all of them, by filing them under blocks of the board.
class BotFinder {
public:
    struct Found {
        int distance; ///< The larger of the two axes'.
        int index;
        Offset way;
    };

    BotFinder(const Board& board, bool wrapping);

    /// Of two bots that are equally near, the older is found. A `tie_order` reorders the first bots, the masters.
    void file(const std::vector<Bot>& bots, std::span<const int> tie_order = {});
    /// Of the bots no further than `reach`.
    std::optional<Found> nearest(const Board& board, Position from, int reach) const;

private:
    static constexpr int block_side = 8;
    static constexpr int none = -1;
    struct Entry {
        Position at;
        int tie_order;
        int next_in_block;
    };

    int block_of(Position at) const { return at.y / block_side * blocks_across_ + at.x / block_side; }
    template <typename Visit>
    void for_each_block_line(int centre, int reach, int side, Visit visit) const;

    bool wrapping_;
    int blocks_across_;
    std::vector<int> first_in_block_;
    std::vector<Entry> entries_;
};

} // namespace worlds::botwar
