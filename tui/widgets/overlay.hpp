#pragma once

#include "tui/view.hpp"

/// What is drawn over the grids of any game's view. `canvas` must hold the viewport.
namespace tui {

/// The bots' marks, with as many of their texts as have room. The followed seat's come out on top.
void draw_marks(Canvas canvas, const Viewport& viewport, const Snapshot& snapshot, SeatId followed);
/// Points at the cell that is being inspected.
void draw_cursor(Canvas canvas, const Viewport& viewport, const Coordinates& cell);

} // namespace tui
