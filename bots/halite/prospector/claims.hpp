#pragma once

#include "bots/halite/prospector/game_state.hpp"

#include <map>

namespace bots::prospector {

/// A ship means to mine a cell.
struct Claim {
    Cell cell = 0;
    int arrives = 0;     ///< In turns from now.
    int leaves = 0;      ///< Later than `arrives` by the turns that it mines.
    int halite_left = 0; ///< On the cell.
};

/// The claims of all ships. They last from turn to turn, so each ship can plan around the latest plans of all others.
class Claims {
public:
    explicit Claims(const GameState& state) : state_(state), by_cell_(state.map.cells()) {}

    /// Brings every claim a turn nearer, and drops those of ships that are gone.
    void next_turn();
    /// Replaces the ship's claims.
    void set(wire::ShipId ship, std::span<const Claim> claims);
    /// The halite that is there for a ship that comes on this turn. What a later ship has claimed counts for less.
    int halite(Cell cell, int turn) const {
        int halite = state_.halite[cell];
        for (const auto& [ship, claim] : by_cell_[cell]) {
            if (claim.arrives <= turn)
                halite = std::min(halite, claim.halite_left);
            else
                halite -= static_cast<int>(std::min(state_.params.claim_weight, 1.0) *
                                           std::max(0, halite - claim.halite_left));
        }
        return halite;
    }

private:
    const GameState& state_;
    std::vector<std::vector<std::pair<wire::ShipId, Claim>>> by_cell_;
    std::map<wire::ShipId, std::vector<Cell>> by_ship_;
};

} // namespace bots::prospector
