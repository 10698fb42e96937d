#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// What collisions would be worth on one turn. Most of a wreck's cargo goes to the side that has more empty ships
/// close by, and the nearer depot.
class Collisions {
public:
    explicit Collisions(const GameState& state);

    /// What the bot expects to gain if its ship meets the enemy on that cell; negative if it loses.
    double gain(const Ship& ship, const Ship& enemy, Cell cell) const;
    /// The share of cargo dropped on the cell that the bot would pick up.
    double control(Cell cell) const;
    /// From 0 to 1: how likely a loaded ship on the cell is to meet an enemy that would gain by ramming it.
    double danger(Cell cell) const;

private:
    /// To pick up cargo so many steps away.
    double power(const Ship& ship, int steps) const;

    const GameState& state_;
    std::vector<double> fading_; ///< By steps.
    std::vector<double> ours_;   ///< By cell, the power to pick up cargo there.
    std::vector<double> theirs_;
};

} // namespace bots::prospector
