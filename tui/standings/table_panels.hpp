#pragma once

#include "tui/standings/facts.hpp"

namespace tui::standings {

/// The ratings with their intervals, who beats whom, and the course of the `chosen` row's rating.
void draw_table(Canvas canvas, Frames frames, const Table& table, int chosen);

} // namespace tui::standings
