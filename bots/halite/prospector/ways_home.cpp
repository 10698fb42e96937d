#include "bots/halite/prospector/ways_home.hpp"

#include <limits>
#include <queue>
#include <utility>

namespace bots::prospector {

WaysHome::WaysHome(const GameState& state, const Collisions& collisions, std::optional<Cell> planned_dropoff)
    : costs_(state.map.cells(), std::numeric_limits<double>::max()) {
    const double turn_price = 1 + state.params.homing_urgency * state.income;
    std::queue<Cell> changed;
    std::vector<double> tolls;
    for (Cell cell = 0; cell < state.map.cells(); ++cell) {
        steps_.push_back(state.home(cell).distance);
        if (planned_dropoff) steps_.back() = std::min(steps_.back(), state.distance(cell, *planned_dropoff));
        const int turns = 1 + (state.enemy_on(cell) ? state.params.detour_turns : 0);
        tolls.push_back(turns * turn_price + move_cost(state.halite[cell]) +
                        state.params.danger_cost * collisions.danger(cell));
        if (steps_.back() > 0) continue;
        costs_[cell] = 0;
        changed.push(cell);
    }
    std::vector<char> waits(costs_.size());
    for (; !changed.empty(); changed.pop()) {
        const Cell cell = changed.front();
        waits[cell] = 0;
        for (const Cell from : state.reach(cell)) {
            if (costs_[cell] + tolls[from] >= costs_[from]) continue;
            costs_[from] = costs_[cell] + tolls[from];
            if (std::exchange(waits[from], 1) == 0) changed.push(from);
        }
    }
}

} // namespace bots::prospector
