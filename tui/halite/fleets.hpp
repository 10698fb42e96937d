#pragma once

#include "tui/view.hpp"
#include "worlds/halite/world.hpp"

namespace tui::halite {

using worlds::halite::Ship;
using worlds::halite::World;

/// The ship's state and its orders in words, or if `raw` its line in the last frame and its command in the answer.
Piece describe(const Ship& ship, const World& world, const Snapshot::Seat& seat, bool raw);
/// The player's fleet and its last orders, in words.
Piece describe_fleet(const World& world, const Snapshot::Seat& seat);

} // namespace tui::halite
