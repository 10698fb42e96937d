#pragma once

#include "worlds/botwar/board.hpp"

#include <array>

namespace worlds::botwar {

/// Makes the views of one size. What walls hide from a cell never changes, so it is traced once and remembered.
class Sight {
public:
    explicit Sight(int radius) : radius_(radius) {}
    /// A copy starts with nothing remembered, which keeps a world cheap to copy.
    Sight(const Sight& other) : radius_(other.radius_) {}
    Sight& operator=(const Sight&) = delete;
    ~Sight() = default;

    /// Valid until the next call, which must be for a board with the same walls.
    std::string_view view(const Board& board, Position from, PlayerId viewer);

private:
    /// A bit for each cell of a view's row.
    using Row = std::uint32_t;

    int side() const { return 2 * radius_ + 1; }
    const Row* hidden_rows(const Board& board, Position from);
    void trace(const Board& board, Position from, Row* hidden) const;

    int radius_;
    std::vector<Row> memory_; ///< For each of a bounded number of slots, a cell's number and its hidden rows.
    std::array<char, Board::row_span * Board::row_span> text_{};
};

} // namespace worlds::botwar
