#pragma once

#include "bots/halite/prospector/collisions.hpp"
#include "bots/halite/prospector/move_model.hpp"

namespace bots::prospector {

/// Describes the moves that enemies can make on one turn.
class MoveTraits {
public:
    MoveTraits(const GameState& state, const Collisions& collisions);

    /// `move` is an index of `all_moves`.
    Traits of(const Ship& enemy, std::size_t move) const;

private:
    /// By cell, as logarithms.
    struct Yields {
        std::vector<float> here;   ///< Beside that of the mean cell.
        std::vector<float> nearby; ///< The best yield of a free cell around, less for each step to it.
    };

    Yields yields_to(std::size_t player) const;

    const GameState& state_;
    const Collisions& collisions_;
    std::vector<Yields> yields_; ///< By player.
};

} // namespace bots::prospector
