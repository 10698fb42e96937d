#pragma once

#include "bots/halite/prospector/collisions.hpp"
#include "bots/halite/prospector/simulation.hpp"

namespace bots::prospector {

/// Near inspired cells, where a long plan would not last: the trip to the cell that pays best for two turns of mining.
/// None if the ship is not near any, or if no cell close by yields more than a plain one at the threshold.
std::optional<Trip> trip_near_enemies(const GameState& state, Simulation& simulation,
                                      const CollisionRisk& collision_risk, const Ship& ship, int threshold);

} // namespace bots::prospector
