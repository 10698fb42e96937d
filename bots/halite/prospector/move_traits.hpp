#pragma once

#include "bots/halite/prospector/collisions.hpp"

namespace bots::prospector {

/// Numbers that describe a move of an enemy's, such as whether it leads home; or a weight for each of them.
using Traits = std::array<double, 36>;

/// Describes the moves that enemies can make on one turn.
class MoveTraits {
public:
    MoveTraits(const GameState& state, const Collisions& collisions);

    /// `move` is an index of `all_moves`.
    Traits of(const Ship& enemy, std::size_t move) const;
    /// The weights that best explain the moves of strong bots in recorded matches.
    static Traits usual_weights(bool is_duel);

private:
    const GameState& state_;
    const Collisions& collisions_;
    // By cell, as logarithms:
    std::vector<float> yield_;  ///< To an enemy, beside that of the mean cell.
    std::vector<float> nearby_; ///< The best yield of a free cell around, less for each step to it.
};

} // namespace bots::prospector
