#pragma once

#include "worlds/botwar/hidden_cells.hpp"

#include <array>

namespace worlds::botwar {

/// Makes the views of one size.
class Sight {
public:
    explicit Sight(int radius) : hidden_(radius) {}
    /// A copy starts with nothing remembered, which keeps a world cheap to copy.
    Sight(const Sight& other) : hidden_(other.hidden_.radius()) {}
    Sight& operator=(const Sight&) = delete;
    ~Sight() = default;

    /// Valid until the next call, which must be for a board with the same walls.
    std::string_view view(const Board& board, Position from, PlayerId viewer);
    /// Has the processor fetch what a view will need, while it does other work.
    void prepare(const Board& board, Position from) { __builtin_prefetch(hidden_.seen_from(board, from)); }

private:
    HiddenCells hidden_;
    std::array<char, Board::row_span * Board::row_span> text_{};
};

} // namespace worlds::botwar
