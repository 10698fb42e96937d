#pragma once

#include "bots/halite/prospector/enemy_moves.hpp"

namespace bots::prospector {

/// Where ships will be inspired, as it looks on one turn.
class Inspiration {
public:
    Inspiration(const GameState& state, const EnemyMoves& enemy_moves);

    /// By how much the bot expects inspiration to multiply what it mines on the cell, so many turns from now.
    double yield_factor(Cell cell, int turn) const {
        if (turn == 0) return state_.yield_factor(cell);
        const auto [soon, later] = weights_[std::min<std::size_t>(turn, weights_.size() - 1)];
        return 1 + soon * soon_[cell] + later * later_[cell];
    }
    /// By cell: the bonus that enemies would get for each turn that this ship is there, and not otherwise. Empty if
    /// there is none.
    std::vector<float> gifts(const Ship& ship) const;

private:
    const GameState& state_;
    const EnemyMoves& enemy_moves_;
    std::vector<double> soon_;                       ///< By cell, the chance on the next turn.
    std::vector<double> later_;                      ///< The same once the enemies have wandered.
    std::vector<std::pair<double, double>> weights_; ///< Of those two, by turn.
};

} // namespace bots::prospector
