#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// What each move is worth for keeping the ship near loaded ones of its fleet, whose cargo it could pick up after a
/// collision. That counts only with more than two players, and most for an empty ship on an empty map.
ByMove escort_values(const GameState& state, const Ship& ship);

} // namespace bots::prospector
