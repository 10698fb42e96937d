#include "bots/halite/prospector/dropoffs.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

bool is_near_enemy_depot(const GameState& state, Cell site) {
    for (std::size_t player = 0; player < state.players(); ++player)
        if (player != state.my_id() && state.home_of(player, site).distance < state.params.enemy_depot_spacing)
            return true;
    return false;
}

} // namespace

double site_score(const GameState& state, Cell site) {
    double score = 0;
    state.around(site, state.params.site_radius, [&](Cell cell, int) {
        score += state.halite[cell] * (!state.is_duel() && state.enemies_near(cell) > 0 ? 2 : 1);
    });
    return score;
}

std::optional<Cell> plan_dropoff(const GameState& state, const Collisions& collisions, std::optional<Cell> previous) {
    const int ships_per_depot = state.params.ships_per_depot + (state.is_duel() ? 0 : state.params.more_ships_in_crowd);
    if (state.turns_left < state.params.turns_to_pay_back || state.ships.size() < ships_per_depot * state.depots.size())
        return std::nullopt;
    std::vector<int> nearest_ship(state.map.cells(), state.params.builder_reach + 1);
    for (const Ship& ship : state.ships)
        state.around(ship.at, state.params.builder_reach,
                     [&](Cell cell, int steps) { nearest_ship[cell] = std::min(nearest_ship[cell], steps); });

    const double least_score = state.is_duel() ? state.params.least_site_score : state.params.least_site_score_in_crowd;
    std::optional<Cell> best;
    double best_score = 0;
    for (Cell site = 0; site < state.map.cells(); ++site) {
        if (nearest_ship[site] > state.params.builder_reach || state.home(site).distance < state.params.depot_spacing ||
            is_near_enemy_depot(state, site))
            continue;
        const double score = site_score(state, site) * (site == previous ? state.params.loyalty : 1);
        const double discounted = score * (1 - state.params.discount_per_step * nearest_ship[site]) *
                                      (1 - state.params.site_danger_weight * collisions.danger(site)) +
                                  state.params.site_cell_weight * state.halite[site];
        if (score < least_score || discounted <= best_score) continue;
        best = site;
        best_score = discounted;
    }
    return best;
}

DropoffProject project_at(const GameState& state, Cell site) {
    const auto steps_to_site = [&](const Ship& ship) { return state.distance(ship.at, site); };
    const Ship builder = std::ranges::min(state.ships, {}, steps_to_site);
    const int price = std::max(0, static_cast<int>(wire::dropoff_cost) - builder.cargo - state.halite[site]);
    wire::Halite arriving = 0;
    for (const Ship& ship : state.ships) {
        if (ship.cargo >= nearly_full &&
            state.home(ship.at).distance <= std::min(state.params.funding_reach, steps_to_site(ship)))
            arriving += ship.cargo;
    }
    return {site, builder, price, state.bank >= price - arriving, builder.at == site && state.bank >= price};
}

} // namespace bots::prospector
