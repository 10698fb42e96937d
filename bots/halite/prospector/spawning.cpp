#include "bots/halite/prospector/spawning.hpp"

namespace bots::prospector {
namespace {

/// Until then there is no income to judge by.
constexpr int opening_turns = 5;
constexpr int least_turns_for_an_opening = 50;

} // namespace

bool is_ship_worth_building(const GameState& state) {
    const bool opens = state.turns_played() < opening_turns && state.turns_left > least_turns_for_an_opening;
    const bool fills_in_time = opens || state.params.future_income * state.income * state.turns_left > capacity;
    if (state.is_duel()) return fills_in_time && state.halite_per_ship() > state.params.least_halite_per_ship_in_duel;
    // A short match has too few turns from its very start.
    const bool is_early =
        state.turns_left > state.params.least_turns_in_crowd || (state.is_first_half() && fills_in_time);
    return is_early && state.halite_per_ship() > state.params.least_halite_per_ship;
}

} // namespace bots::prospector
