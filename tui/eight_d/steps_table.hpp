#pragma once

#include "tui/eight_d/section.hpp"
#include "tui/layout.hpp"

namespace tui::eight_d {

constexpr int steps_of_a_near_enemy = 2;

/// The steps between every two of these bots, `pitch` columns apart.
void draw_steps_table(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed, int pitch,
                      Layout& layout);

} // namespace tui::eight_d
