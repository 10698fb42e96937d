#pragma once

#include "bots/halite/prospector/collisions.hpp"
#include "bots/halite/prospector/dropoffs.hpp"
#include "bots/halite/prospector/simulation.hpp"

#include <set>

namespace bots::prospector {

/// Where one ship goes, and why.
struct Assignment {
    enum class Purpose { mining, homing, last_trip };
    Ship ship;
    Trip trip;
    Purpose purpose = Purpose::mining;
};

/// Gives every ship its assignment.
class Fleet {
public:
    Fleet(const GameState& state, const CollisionRisk& collision_risk)
        : state_(state), collision_risk_(collision_risk), simulation_(state) {}

    /// The most urgent first. A ship that builds on this turn has none.
    std::vector<Assignment> assign(const std::optional<DropoffProject>& project);

private:
    bool is_last_trip(const Ship& ship) const;
    std::optional<Trip> mining_trip(const Ship& ship);
    Trip trip_home(const Ship& ship);
    Assignment assignment_of(const Ship& ship);
    double urgency(const Assignment& assignment) const;

    const GameState& state_;
    const CollisionRisk& collision_risk_;
    Simulation simulation_;
    std::optional<DropoffProject> funded_;
    std::set<wire::ShipId> homing_; ///< As of the last turn.
};

} // namespace bots::prospector
