#include "bots/halite/prospector/near_enemies.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

constexpr int mining_turns = 2;

int two_turns_of(int halite) { return extraction(halite) + extraction(halite - extraction(halite)); }

/// The enemies that this ship would inspire by coming near, since just one other is near them.
std::vector<Cell> half_inspired_enemies(const GameState& state, const Ship& ship) {
    std::vector<Cell> cells;
    for (const Ship& enemy : state.enemies) {
        const int steps = state.distance(enemy.at, ship.at);
        const int others = state.friends_near[enemy.at] - (steps <= wire::inspiration_radius ? 1 : 0);
        if (others == wire::inspiration_ships - 1 && steps <= state.params.target_radius + wire::inspiration_radius)
            cells.push_back(enemy.at);
    }
    return cells;
}

} // namespace

std::optional<Trip> trip_near_enemies(const GameState& state, Simulation& simulation,
                                      const CollisionRisk& collision_risk, const Ship& ship, int threshold) {
    bool near = false;
    state.around(ship.at, state.params.near_radius, [&](Cell cell, int) { near = near || state.is_inspired(cell); });
    if (!near) return std::nullopt;

    const auto halite_on = [&](Cell cell) { return cell == ship.at ? state.halite[cell] : simulation.halite(cell); };
    const auto yield_of = [&](Cell cell) { return two_turns_of(halite_on(cell)) * state.yield_factor(cell); };
    const auto gain_at = [&](Cell cell) {
        return std::min(yield_of(cell) - (cell == ship.at ? 0 : move_cost(state.halite[ship.at])), ship.room());
    };
    const std::vector<Cell> rivals = state.is_duel() ? half_inspired_enemies(state, ship) : std::vector<Cell>{};
    const auto gift_from = [&](Cell cell) {
        int gift = 0;
        for (const Cell rival : rivals)
            if (state.distance(cell, rival) <= wire::inspiration_radius) gift += two_turns_of(state.halite[rival]);
        return state.params.gift_weight * gift;
    };
    std::optional<Cell> best;
    double best_merit = 0;
    state.around(ship.at, state.params.target_radius, [&](Cell cell, int steps) {
        if (state.enemy_cargo[cell] != GameState::no_enemy || yield_of(cell) <= two_turns_of(threshold)) return;
        const double risk = steps <= 1 ? state.params.risk_weight * collision_risk.risk(ship, cell) : 0;
        const double gain = gain_at(cell) - risk - gift_from(cell);
        const int farther_out = simulation.home(cell).distance - simulation.home(ship.at).distance;
        const double value =
            gain / (steps + mining_turns + state.params.home_weight * farther_out * ship.cargo / capacity);
        if (value <= best_merit) return;
        best = cell;
        best_merit = value;
    });
    if (!best) return std::nullopt;

    Trip trip = simulation.travel(ship, *best);
    trip.gain = gain_at(*best);
    trip.stops.back().leaves = trip.stops.back().arrives + mining_turns;
    trip.stops.back().halite_left = 0; // A cell has room for one ship, so no other should make for it.
    return trip;
}

} // namespace bots::prospector
