#pragma once

#include "bots/halite/prospector/move_traits.hpp"

namespace bots::prospector {

/// Predicts the enemies' next moves. The weights of the traits start at those that scripts/fit-prospector has fitted,
/// and follow each player's moves as the match goes on.
class EnemyMoves {
public:
    explicit EnemyMoves(const GameState& state);

    /// Learns from the moves that the enemies have just made, and predicts their next.
    void update(const Collisions& collisions);
    /// The chance of each move. `enemy` is one of the state's.
    const ByMove& chances(const Ship& enemy) const { return predictions_[&enemy - state_.enemies.data()].chances; }
    /// What the last update learned from.
    std::span<const SeenMove> seen() const { return seen_; }

private:
    struct Prediction {
        Ship enemy;
        std::optional<Choice> choice{}; ///< None if it cannot pay to move.
        ByMove chances{1};
    };

    std::optional<std::size_t> move_made(const Ship& enemy) const;

    const GameState& state_;
    std::vector<Traits> weights_; ///< By player.
    std::vector<Prediction> predictions_;
    std::vector<SeenMove> seen_;
};

} // namespace bots::prospector
