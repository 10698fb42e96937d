#pragma once

#include "tui/view.hpp"

/// The panels that show how the match has gone. Each has a heading on its top row.
namespace tui {

/// A line for each player, over the turns. In a replay the courses go on past `now`, and that part is muted.
void draw_score_chart(Canvas canvas, const Courses& courses, Turn now, Layout& layout);
void draw_time_chart(Canvas canvas, const Courses& courses, Turn now, Layout& layout);
/// The rows that all the figures take; 0 if the game has none.
int figures_rows(const Snapshot& snapshot);
/// The metrics that the game has counted so far.
void draw_figures(Canvas canvas, const Snapshot& snapshot);

} // namespace tui
