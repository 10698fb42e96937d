#pragma once

#include "tui/halite/looks.hpp"

namespace tui::halite {

/// A heading, and a row for each player: its ships, dropoffs and cargo, and what its bot calls itself.
void draw_fleets(Canvas canvas, const World& world, Layout& layout);
/// The ship's state and its orders in words, or if `raw` its line in the last frame and its command in the answer.
Piece describe(const Ship& ship, const World& world, const Snapshot::Seat& seat, bool raw);
/// The player's fleet and its last orders, in words.
Piece describe_fleet(const World& world, const Snapshot::Seat& seat);

} // namespace tui::halite
