#pragma once

#include "tui/eight_d/section.hpp"
#include "tui/layout.hpp"

namespace tui::eight_d {

/// A row a bot: its health, its coordinates, and whom it has just hit or how far it is from the followed bot.
void draw_roster(Canvas canvas, const World& world, SeatId followed, Layout& layout);

} // namespace tui::eight_d
