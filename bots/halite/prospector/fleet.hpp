#pragma once

#include "bots/halite/prospector/collisions.hpp"
#include "bots/halite/prospector/dropoffs.hpp"
#include "bots/halite/prospector/simulation.hpp"

#include <set>

namespace bots::prospector {

struct Plan {
    enum class Errand { mining, homing, last_trip };
    Ship ship;
    Trip trip;
    Errand errand = Errand::mining;
};

/// Chooses every ship's errand and trip.
class Fleet {
public:
    Fleet(const Survey& survey, const Caution& caution) : survey_(survey), caution_(caution), simulation_(survey) {}

    /// The most urgent first. A ship that builds on this turn has none.
    std::vector<Plan> plan(const std::optional<Founding>& founding);

private:
    bool is_last_trip(const Ship& ship) const;
    std::optional<Trip> mining_trip(const Ship& ship);
    Trip trip_home(const Ship& ship);
    Plan plan_of(const Ship& ship);
    double urgency(const Plan& plan) const;

    const Survey& survey_;
    const Caution& caution_;
    Simulation simulation_;
    std::optional<Founding> funded_;
    std::set<wire::ShipId> homing_; ///< As of the last turn.
};

} // namespace bots::prospector
