#include "bots/halite/prospector/collisions.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

constexpr int salvage_radius = 5;
constexpr double nearer_depot_weight = 0.1;
constexpr double ship_worth_per_income = 0.35;
/// Only a wreck that an enemy had reason to seek says how ready it is to ram.
constexpr double least_telling_loss = 150;
constexpr double least_ramming_gain = 250;

/// How well placed these ships are to pick up cargo from the cell, without the one that would be lost.
double salvage_power(const Survey& survey, const std::vector<Ship>& ships, Cell lost, Cell cell) {
    // In whole numbers, so that the order of the ships in a frame makes no difference.
    int power = 0;
    for (const Ship& ship : ships) {
        const int steps = survey.distance(ship.at, cell);
        if (ship.at != lost && steps <= salvage_radius) power += ship.room() * 4 / ((steps + 1) * (steps + 1));
    }
    return static_cast<double>(power) / capacity;
}

} // namespace

double collision_loss(const Survey& survey, const Ship& ship, Cell enemy, Cell cell) {
    double ours = salvage_power(survey, survey.ships, ship.at, cell) + nearer_depot_weight / 2;
    double theirs = salvage_power(survey, survey.enemies, enemy, cell) + nearer_depot_weight / 2;
    (survey.home[cell].distance < survey.enemy_home[cell].distance ? ours : theirs) += nearer_depot_weight;
    const double share = survey.enemy_home[cell].distance == 0 ? 0 : ours / (ours + theirs);
    const double cargo_lost = ship.cargo - share * (ship.cargo + survey.enemy_cargo[enemy]);
    // In a duel the two ships cancel out, and what one side loses the other wins.
    if (survey.is_duel()) return 2 * cargo_lost;
    return cargo_lost + ship_worth_per_income * survey.income * survey.turns_left;
}

std::optional<Cell> prey_of(const Survey& survey, const Ship& ship) {
    std::optional<Cell> prey;
    double best_gain = least_ramming_gain;
    survey.around(ship.at, 1, [&](Cell cell, int) {
        if (survey.enemy_cargo[cell] <= ship.cargo) return;
        const double gain = -collision_loss(survey, ship, cell, cell);
        if (gain <= best_gain) return;
        prey = cell;
        best_gain = gain;
    });
    return prey;
}

// The records start from what bots commonly do: they ram in a duel, and keep clear of each other in a crowd.
Caution::Caution(const Survey& survey)
    : survey_(survey), records_(survey.is_duel() ? std::array<Record, 3>{{{1, 4}, {1, 8}, {7, 10}}}
                                                 : std::array<Record, 3>{{{0.3, 20}, {1, 15}, {7, 10}}}) {}

Caution::Threat Caution::worst_threat(const Ship& ship, Cell cell) const {
    Threat worst;
    if (survey_.enemies_near[cell] == 0 || survey_.is_depot(cell)) return worst;
    survey_.around(cell, 1, [&](Cell enemy, int steps) {
        const int cargo = survey_.enemy_cargo[enemy];
        if (cargo == Survey::no_enemy || (steps > 0 && !survey_.can_move({.at = enemy, .cargo = cargo}))) return;
        const Exposure exposure = steps == 0 ? moving_onto : cell == ship.at ? staying_beside : moving_beside;
        const double loss = collision_loss(survey_, ship, enemy, cell);
        const double risk = loss * records_[exposure].wrecks / records_[exposure].trials;
        if (risk > worst.risk) worst = {exposure, loss, risk};
    });
    return worst;
}

void Caution::note(const Ship& ship, Cell cell) {
    const Threat threat = worst_threat(ship, cell);
    if (threat.loss >= least_telling_loss) noted_.emplace_back(ship.id, threat.exposure);
}

void Caution::learn() {
    for (const auto& [ship, exposure] : noted_) {
        ++records_[exposure].trials;
        if (!std::ranges::binary_search(survey_.ships, ship, {}, &Ship::id)) ++records_[exposure].wrecks;
    }
    noted_.clear();
}

} // namespace bots::prospector
