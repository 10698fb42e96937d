#include "bots/halite/prospector/collisions.hpp"

namespace bots::prospector {
namespace {

constexpr double least_power = 0.05;
constexpr double full_ship_power = 0.05;
constexpr double least_busy_fleet = 5;
constexpr int least_turns_to_salvage = 2;
constexpr double turns_to_salvage = 8;

double share_of(double ours, double theirs) { return ours * ours / (ours * ours + theirs * theirs); }

} // namespace

Collisions::Collisions(const GameState& state) : state_(state), fading_{1} {
    while (std::ssize(fading_) <= state.params.salvage_radius)
        fading_.push_back(fading_.back() * std::min(state.params.salvage_fading, 1.0));
    const auto power_of = [&](const std::vector<Ship>& ships, const std::vector<Nearest>& depots) {
        // A depot counts for the empty ships that will come from it, so a tiny fleet has little of it.
        const double depot_power =
            state.params.depot_power * std::clamp((static_cast<double>(ships.size()) - 1) / least_busy_fleet, 0.0, 1.0);
        std::vector<double> sum;
        sum.reserve(depots.size());
        for (const Nearest& depot : depots)
            sum.push_back(least_power +
                          (depot.distance < std::ssize(fading_) ? depot_power * fading_[depot.distance] : 0));
        for (const Ship& ship : ships) {
            const double most = power(ship, 0);
            state.around(ship.at, state.params.salvage_radius,
                         [&](Cell cell, int steps) { sum[cell] += most * fading_[steps]; });
        }
        return sum;
    };
    ours_ = power_of(state.ships, state.home);
    theirs_ = power_of(state.enemies, state.enemy_home);
}

double Collisions::power(const Ship& ship, int steps) const {
    const double room = static_cast<double>(ship.room()) / capacity;
    return steps < std::ssize(fading_) ? (full_ship_power + room * room) * fading_[steps] : 0;
}

double Collisions::control(Cell cell) const { return share_of(ours_[cell], theirs_[cell]); }

double Collisions::danger(Cell cell) const { return (1 - control(cell)) * std::min(1.0, theirs_[cell] - least_power); }

double Collisions::gain(const Ship& ship, const Ship& enemy, Cell cell) const {
    const Params& params = state_.params;
    const double share = share_of(ours_[cell] - power(ship, state_.distance(ship.at, cell)),
                                  theirs_[cell] - power(enemy, state_.distance(enemy.at, cell)));
    const auto salvaged = [&](double part, const Nearest& depot, const Nearest& rival_depot) {
        if (depot.distance == 0 || rival_depot.distance == 0) return depot.distance == 0 ? 1.0 : 0.0;
        const int spare_turns = state_.turns_left - depot.distance - least_turns_to_salvage;
        return part * params.salvage_worth * std::clamp(spare_turns / turns_to_salvage, 0.0, 1.0);
    };
    const double ours = salvaged(share, state_.home[cell], state_.enemy_home[cell]);
    const double theirs = salvaged(1 - share, state_.enemy_home[cell], state_.home[cell]);

    const double dropped = ship.cargo + enemy.cargo;
    const double income_to_come = state_.income * state_.turns_left;
    if (!state_.is_duel()) return ours * dropped - ship.cargo - params.ship_worth_per_income * income_to_come;

    // In a duel what one side loses the other wins, and a ship for a ship suits the larger fleet.
    const double lead = static_cast<double>(std::ssize(state_.ships) - std::ssize(state_.enemies)) /
                        static_cast<double>(state_.ships.size() + state_.enemies.size());
    // The side that was mining the cell loses it.
    const int evicts = (enemy.at == cell ? 1 : 0) - (ship.at == cell ? 1 : 0);
    return enemy.cargo - ship.cargo + (ours - theirs) * dropped + params.fleet_lead_weight * lead * income_to_come +
           params.wreck_cell_weight * state_.halite[cell] * (ours - theirs + evicts);
}

} // namespace bots::prospector
