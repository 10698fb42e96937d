#pragma once

#include "bots/halite/prospector/collisions.hpp"

namespace bots::prospector {

/// What a ship would do if it were alone.
struct MoveRequest {
    Ship ship;
    Cell next = 0;
    Cell target = 0;
    int turns_held_up = 0;
    bool is_last_trip = false; ///< It may crash into its own on a depot, which banks the cargo of both.
};

/// The preferred move, any other towards the target, staying, and then those away from it.
std::array<Direction, 5> ranked_moves(const GameState& state, const MoveRequest& request);
/// For each request, the first of its moves that the collision rules allow. Earlier requests choose first.
std::vector<Direction> settle_moves(const GameState& state, const CollisionRisk& collision_risk,
                                    std::span<const MoveRequest> requests);

} // namespace bots::prospector
