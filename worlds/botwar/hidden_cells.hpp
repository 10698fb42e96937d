#pragma once

#include "worlds/botwar/board.hpp"

namespace worlds::botwar {

/// What walls hide in the views of one size. That never changes, so it is traced once and remembered. The 64 cells of
/// a block of 8 x 8 are traced together, each in one bit of a word.
class HiddenCells {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;
    static constexpr int block_side = 8;
    /// Beyond so many, a block takes the place of another.
    static constexpr int max_blocks = 2048;

    explicit HiddenCells(int radius);

    /// A bit for each cell of the view, row after row, from the lowest bit of the first word. It is valid until the
    /// next call, which must be for a board with the same walls.
    const Word* seen_from(const Board& board, Position from);
    int radius() const { return radius_; }

private:
    struct Block {
        int number = -1;
        std::vector<Word> views;
    };

    void trace(const Board& board, Position corner, std::vector<Word>& views) const;

    int radius_;
    int words_per_view_;
    std::vector<std::uint16_t> rays_; ///< Each ray's `radius_` cells, numbered within the view.
    std::vector<Block> blocks_;
};

} // namespace worlds::botwar
