#include "bots/halite/prospector/collisions.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

constexpr double nearer_depot_weight = 0.1;

/// How well placed these ships are to pick up cargo from the cell, without the one that would be lost.
double salvage_power(const GameState& state, const std::vector<Ship>& ships, Cell lost, Cell cell) {
    // In whole numbers, so that the order of the ships in a frame makes no difference.
    int power = 0;
    for (const Ship& ship : ships) {
        const int steps = state.distance(ship.at, cell);
        if (ship.at != lost && steps <= state.params.salvage_radius)
            power += ship.room() * 4 / ((steps + 1) * (steps + 1));
    }
    return static_cast<double>(power) / capacity;
}

} // namespace

double collision_loss(const GameState& state, const Ship& ship, Cell enemy, Cell cell) {
    double ours = salvage_power(state, state.ships, ship.at, cell) + nearer_depot_weight / 2;
    double theirs = salvage_power(state, state.enemies, enemy, cell) + nearer_depot_weight / 2;
    (state.home[cell].distance < state.enemy_home[cell].distance ? ours : theirs) += nearer_depot_weight;
    const double share = state.enemy_home[cell].distance == 0 ? 0 : ours / (ours + theirs);
    const double cargo_lost = ship.cargo - share * (ship.cargo + state.enemy_cargo[enemy]);
    // In a duel the two ships cancel out, and what one side loses the other wins.
    if (state.is_duel()) return 2 * cargo_lost;
    return cargo_lost + state.params.ship_worth_per_income * state.income * state.turns_left;
}

std::optional<Cell> prey_of(const GameState& state, const Ship& ship) {
    std::optional<Cell> prey;
    double best_gain = state.params.least_ramming_gain;
    state.around(ship.at, 1, [&](Cell cell, int) {
        if (state.enemy_cargo[cell] <= ship.cargo) return;
        const double gain = -collision_loss(state, ship, cell, cell);
        if (gain <= best_gain) return;
        prey = cell;
        best_gain = gain;
    });
    return prey;
}

// The records start from what bots commonly do: they ram in a duel, and keep clear of each other in a crowd.
CollisionRisk::CollisionRisk(const GameState& state)
    : state_(state), records_(state.is_duel() ? std::array<Record, 3>{{{1, 4}, {1, 8}, {7, 10}}}
                                              : std::array<Record, 3>{{{0.3, 20}, {1, 15}, {7, 10}}}) {}

CollisionRisk::Threat CollisionRisk::worst_threat(const Ship& ship, Cell cell) const {
    Threat worst;
    if (state_.enemies_near[cell] == 0 || state_.is_depot(cell)) return worst;
    state_.around(cell, 1, [&](Cell enemy, int steps) {
        const int cargo = state_.enemy_cargo[enemy];
        if (cargo == GameState::no_enemy || (steps > 0 && !state_.can_move({.at = enemy, .cargo = cargo}))) return;
        const Exposure exposure = steps == 0 ? moving_onto : cell == ship.at ? staying_beside : moving_beside;
        const double loss = collision_loss(state_, ship, enemy, cell);
        const double risk = loss * records_[exposure].wrecks / records_[exposure].trials;
        if (risk > worst.risk) worst = {exposure, loss, risk};
    });
    return worst;
}

void CollisionRisk::note(const Ship& ship, Cell cell) {
    const Threat threat = worst_threat(ship, cell);
    if (threat.loss >= state_.params.least_telling_loss) noted_.emplace_back(ship.id, threat.exposure);
}

void CollisionRisk::learn() {
    for (const auto& [ship, exposure] : noted_) {
        ++records_[exposure].trials;
        if (!std::ranges::binary_search(state_.ships, ship, {}, &Ship::id)) ++records_[exposure].wrecks;
    }
    noted_.clear();
}

} // namespace bots::prospector
