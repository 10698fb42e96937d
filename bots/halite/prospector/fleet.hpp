#pragma once

#include "bots/halite/prospector/dropoffs.hpp"
#include "bots/halite/prospector/moves.hpp"
#include "bots/halite/prospector/simulation.hpp"

#include <set>

namespace bots::prospector {

/// Decides whether each ship mines or goes home, and values its moves to that end.
class Fleet {
public:
    explicit Fleet(const GameState& state) : state_(state), claims_(state) {}

    /// Call it once a turn. A ship that builds on this turn has no request.
    std::vector<MoveRequest> requests(const Outlook& outlook, const std::optional<DropoffProject>& project);

private:
    /// None if the ship should go home.
    std::optional<ByMove> mining_values(const Outlook& outlook, const Ship& ship);

    const GameState& state_;
    Claims claims_;
    std::set<wire::ShipId> homing_; ///< As of the last turn.
};

} // namespace bots::prospector
