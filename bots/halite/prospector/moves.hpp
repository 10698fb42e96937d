#pragma once

#include "bots/halite/prospector/enemy_moves.hpp"

namespace bots::prospector {

/// What a ship's moves are worth, in halite. Only the differences matter.
struct MoveRequest {
    Ship ship;
    ByMove values{};
    bool is_last_trip = false; ///< It may crash into its own on a depot, which banks the cargo of both.
};

/// What the ship can expect to gain from collisions by each move; negative if it loses.
ByMove collision_values(const GameState& state, const Collisions& collisions, const EnemyMoves& enemy_moves,
                        const Ship& ship, int turns_held_up);
/// For each request an index of `all_moves`, such that each ship has a cell of its own and the sum of the values is
/// the greatest.
std::vector<std::size_t> settle_moves(const GameState& state, std::span<const MoveRequest> requests);

} // namespace bots::prospector
