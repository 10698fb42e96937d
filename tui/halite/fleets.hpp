#pragma once

#include "tui/halite/looks.hpp"

namespace tui::halite {

/// A heading, and a row for each player: its ships, dropoffs and cargo, and what its bot calls itself.
void draw_fleets(Canvas canvas, const World& world);
/// The ship's state, its line in the last frame that its bot was sent, and its command in the answer.
Piece describe(const Ship& ship, const World& world, const Snapshot::Seat& seat);

} // namespace tui::halite
