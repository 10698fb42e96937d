#pragma once

#include "bots/halite/prospector/move_traits.hpp"

namespace bots::prospector {

/// Predicts the enemies' next moves. A move's odds grow with a weighted sum of its traits, such as whether it leads
/// home. The weights start at what strong bots do, and follow each player's moves as the match goes on.
class EnemyMoves {
public:
    explicit EnemyMoves(const GameState& state);

    /// Learns from the moves that the enemies have just made, and predicts their next.
    void update(const Collisions& collisions);
    /// The chance of each move. `enemy` is one of the state's.
    const ByMove& chances(const Ship& enemy) const { return predictions_[&enemy - state_.enemies.data()].chances; }

private:
    struct Prediction {
        Ship enemy;
        std::array<Traits, all_moves.size()> traits{};
        ByMove chances{};
    };

    void learn();
    std::optional<std::size_t> move_made(const Ship& enemy) const;

    const GameState& state_;
    std::vector<Traits> weights_; ///< By player.
    std::vector<Prediction> predictions_;
};

} // namespace bots::prospector
