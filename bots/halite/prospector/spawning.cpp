#include "bots/halite/prospector/spawning.hpp"

namespace bots::prospector {
namespace {

/// The map empties, so a new ship earns only this much of what the fleet has lately.
constexpr double future_income = 0.38;
constexpr double least_halite_per_ship_in_duel = 700;
constexpr double least_halite_per_ship = 750;
constexpr int least_turns_in_crowd = 150;
/// Until then there is no income to judge by.
constexpr int opening_turns = 5;
constexpr int least_turns_for_an_opening = 50;

} // namespace

bool is_ship_worth_building(const Survey& survey) {
    const double halite_per_ship =
        survey.halite_left / static_cast<double>(survey.ships.size() + survey.enemies.size() + 1);
    const bool opens = survey.turns_played() < opening_turns && survey.turns_left > least_turns_for_an_opening;
    const bool fills_in_time = opens || future_income * survey.income * survey.turns_left > capacity;
    if (survey.is_duel()) return fills_in_time && halite_per_ship > least_halite_per_ship_in_duel;
    // A short match has too few turns from its very start.
    const bool is_early = survey.turns_left > least_turns_in_crowd || (survey.is_first_half() && fills_in_time);
    return is_early && halite_per_ship > least_halite_per_ship;
}

} // namespace bots::prospector
