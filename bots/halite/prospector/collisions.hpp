#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// What collisions would be worth on one turn. Most of a wreck's cargo goes to the player that has more empty ships
/// close by, and the nearer depot.
class Collisions {
public:
    explicit Collisions(const GameState& state);

    /// What the ship's owner can expect to gain on its rivals if the two meet on that cell; negative if it loses.
    double gain(const Ship& ship, const Ship& other, Cell cell) const;
    /// The share of cargo dropped on the cell that the player would pick up.
    double control(std::size_t player, Cell cell) const;
    /// From 0 to 1: how likely a loaded ship of the bot's on the cell is to meet an enemy that would gain by ramming
    /// it.
    double danger(Cell cell) const { return danger_[cell]; }

private:
    /// To pick up cargo so many steps away.
    double power(const Ship& ship, int steps) const;
    /// Like `control`, once the two ships have sunk there.
    double share_after(const Ship& ship, const Ship& other, Cell cell) const;
    /// What a player makes of each halite that it picks up there.
    double salvage_worth(std::size_t player, Cell cell) const;

    const GameState& state_;
    std::vector<double> fading_;              ///< By steps.
    std::vector<std::vector<double>> powers_; ///< By player and cell, the power to pick up cargo there.
    std::vector<double> danger_;              ///< By cell.
};

} // namespace bots::prospector
