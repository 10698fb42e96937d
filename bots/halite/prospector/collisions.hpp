#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// What the bot expects to lose if the ship meets the enemy on that cell; negative if it gains. The side with more
/// ships close by and the nearer depot picks up most of the cargo.
double collision_loss(const GameState& state, const Ship& ship, Cell enemy, Cell cell);
/// The cell of a neighbouring enemy that it pays to ram.
std::optional<Cell> prey_of(const GameState& state, const Ship& ship);

/// Judges the risks that enemies pose, by how often such risks have ended in a wreck in this match.
class CollisionRisk {
public:
    explicit CollisionRisk(const GameState& state);

    /// The halite that the ship can expect to lose by ending this turn on the cell.
    double risk(const Ship& ship, Cell cell) const { return worst_threat(ship, cell).risk; }
    /// The ship does end the turn there.
    void note(const Ship& ship, Cell cell);
    /// Sees, on the next turn, which of the noted ships are left.
    void learn();

private:
    enum Exposure { staying_beside, moving_beside, moving_onto };
    struct Threat {
        Exposure exposure = staying_beside;
        double loss = 0;
        double risk = 0;
    };
    struct Record {
        double wrecks = 0;
        double trials = 0;
    };

    Threat worst_threat(const Ship& ship, Cell cell) const;

    const GameState& state_;
    std::array<Record, 3> records_; ///< By exposure.
    std::vector<std::pair<wire::ShipId, Exposure>> noted_;
};

} // namespace bots::prospector
