#include "bots/halite/prospector/collisions.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

constexpr int salvage_radius = 5;
constexpr double nearer_depot_weight = 0.1;
constexpr double ship_worth_per_income = 0.5;
constexpr double chance_of_staying = 0.8;
constexpr double chance_of_entering = 0.2;
constexpr double chance_of_ramming_in_duel = 0.2;
constexpr double chance_of_ramming_in_crowd = 0.01;
constexpr double tolerated_loss = 60;
constexpr double tolerance_per_turn = 40;
constexpr double least_ramming_gain = 400;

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

bool is_worth_the_risk(const Survey& survey, const Ship& ship, Cell cell, int turns_held_up) {
    if (survey.enemies_near[cell] == 0 || survey.is_depot(cell)) return true;
    const double chance_of_ramming = survey.is_duel() ? chance_of_ramming_in_duel : chance_of_ramming_in_crowd;
    double expected_loss = 0;
    survey.around(cell, 1, [&](Cell enemy, int steps) {
        if (survey.enemy_cargo[enemy] == Survey::no_enemy) return;
        if (steps > 0 && !survey.can_move({.at = enemy, .cargo = survey.enemy_cargo[enemy]})) return;
        const double chance = steps == 0 ? chance_of_staying : cell == ship.at ? chance_of_ramming : chance_of_entering;
        expected_loss = std::max(expected_loss, chance * collision_loss(survey, ship, enemy, cell));
    });
    return expected_loss <= tolerated_loss + tolerance_per_turn * turns_held_up;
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

} // namespace bots::prospector
