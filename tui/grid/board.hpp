#pragma once

#include "tui/grid/looks.hpp"
#include "tui/layout.hpp"
#include "tui/snapshot.hpp"

namespace tui::grid {

constexpr Turn turns_of_flash = 3;

/// A picture, with all else that it takes to draw it.
struct Board {
    const worlds::Picture& picture;
    const worlds::Style& style;
    const Snapshot& snapshot;
    const worlds::Piece* followed = nullptr;
    std::optional<worlds::FieldOfView> sight; ///< The followed piece's. What it sees is lit.
    bool only_sight = false;                  ///< Nothing else is drawn.

    const Look& look_of(const worlds::Piece& piece) const { return style.pieces[piece.look]; }
    PlayerId player_of(SeatId seat) const { return snapshot.seats[seat].player; }
};

/// So many cells from a corner on, as large as fits, in the middle of the room.
Viewport fit(const Canvas& room, const Board& board, Point cells, Point corner = {});
/// As many cells round the centre as fit, each `zoom` columns wide and half as high.
Viewport close_up(const Canvas& room, const Board& board, Point centre, int zoom);
/// Whether so many cells share a dot that small things would only be noise.
inline bool is_crowded(const Viewport& viewport) { return 2 * viewport.shown.x > 3 * viewport.area.width; }

void draw_board(const Canvas& room, const Board& board, const Viewport& viewport);

/// Calls `paint` for the cells that effects cover, newest first, up to a bounded number. They may lie off the board.
void for_each_tint(const Board& board, bool crowded,
                   const std::function<void(std::int64_t x, std::int64_t y, Pixel)>& paint);

/// Writes statuses, speech and gains beside their cells, where they cover no piece and no other label.
void draw_labels(const Canvas& room, const Board& board, const Viewport& viewport);

/// Splits the legend off the right of the canvas or off its bottom, whichever leaves more room for so many cells.
void draw_legend(Canvas& canvas, const Board& board, PlayerId player, Point cells, bool shrinks);

} // namespace tui::grid
