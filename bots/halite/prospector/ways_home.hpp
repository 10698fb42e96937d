#pragma once

#include "bots/halite/prospector/collisions.hpp"

namespace bots::prospector {

/// The cheapest way of a loaded ship from each cell to a depot, counting its time, its fuel and the danger.
class WaysHome {
public:
    /// A planned dropoff counts as a depot.
    WaysHome(const GameState& state, const Collisions& collisions, std::optional<Cell> planned_dropoff);

    /// In halite.
    double cost(Cell cell) const { return costs_[cell]; }
    /// Of the shortest way.
    int steps(Cell cell) const { return steps_[cell]; }

private:
    std::vector<double> costs_;
    std::vector<int> steps_;
};

} // namespace bots::prospector
