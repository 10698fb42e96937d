#include "bots/halite/prospector/collisions.hpp"

namespace bots::prospector {
namespace {

constexpr double least_power = 0.05;
constexpr double full_ship_power = 0.05;
constexpr double least_busy_fleet = 5;
constexpr int least_turns_to_salvage = 2;
constexpr double turns_to_salvage = 8;
/// With so many rivals near a wreck, those who pick it up will surely be inspired.
constexpr double surely_inspiring_rivals = 3;
/// At this mean halite, the mining that ships give up for a wreck costs half of what inspiration adds to it.
constexpr double distracting_halite = 60;

double squared(double number) { return number * number; }

} // namespace

Collisions::Collisions(const GameState& state) : state_(state), fading_{1}, powers_(state.players()) {
    while (std::ssize(fading_) <= state.params.salvage_radius)
        fading_.push_back(fading_.back() * std::min(state.params.salvage_fading, 1.0));
    for (std::size_t player = 0; player < state.players(); ++player) {
        // A depot counts for the empty ships that will come from it, so a tiny fleet has little of it.
        const auto fleet =
            std::ranges::count(player == state.my_id() ? state.ships : state.enemies, player, &Ship::owner);
        const double depot_power =
            state.params.depot_power * std::clamp((static_cast<double>(fleet) - 1) / least_busy_fleet, 0.0, 1.0);
        for (Cell cell = 0; cell < state.map.cells(); ++cell) {
            const int steps = state.home_of(player, cell).distance;
            powers_[player].push_back(least_power + (steps < std::ssize(fading_) ? depot_power * fading_[steps] : 0));
        }
    }
    for (const std::vector<Ship>* fleet : {&state.ships, &state.enemies}) {
        for (const Ship& ship : *fleet) {
            const double most = power(ship, 0);
            state.around(ship.at, state.params.salvage_radius,
                         [&](Cell cell, int steps) { powers_[ship.owner][cell] += most * fading_[steps]; });
        }
    }
    for (Cell cell = 0; cell < state.map.cells(); ++cell) {
        double theirs = 0;
        for (std::size_t player = 0; player < state.players(); ++player)
            if (player != state.my_id()) theirs += powers_[player][cell] - least_power;
        danger_.push_back((1 - control(state.my_id(), cell)) * std::min(1.0, theirs));
    }
}

double Collisions::power(const Ship& ship, int steps) const {
    const double room = static_cast<double>(ship.room()) / capacity;
    return steps < std::ssize(fading_) ? (full_ship_power + squared(room)) * fading_[steps] : 0;
}

double Collisions::control(std::size_t player, Cell cell) const {
    double all = 0;
    for (const std::vector<double>& powers : powers_) all += squared(powers[cell]);
    return squared(powers_[player][cell]) / all;
}

double Collisions::share_after(const Ship& ship, const Ship& other, Cell cell) const {
    const auto strength = [&](std::size_t player) {
        double left = powers_[player][cell];
        for (const Ship* sunk : {&ship, &other})
            if (sunk->owner == player) left -= power(*sunk, state_.distance(sunk->at, cell));
        return squared(left);
    };
    double all = 0;
    for (std::size_t player = 0; player < powers_.size(); ++player) all += strength(player);
    return strength(ship.owner) / all;
}

double Collisions::salvage_worth(std::size_t player, Cell cell) const {
    const int spare_turns = state_.turns_left - state_.home_of(player, cell).distance - least_turns_to_salvage;
    // One of the rivals sinks.
    const double inspired = std::clamp((state_.rivals_near(player, cell) - 1) / surely_inspiring_rivals, 0.0, 1.0);
    const double bonus = state_.is_duel() ? 0
                                          : state_.params.inspired_salvage_worth * inspired /
                                                (1 + state_.mean_halite() / distracting_halite);
    return (state_.params.salvage_worth + bonus) * std::clamp(spare_turns / turns_to_salvage, 0.0, 1.0);
}

double Collisions::gain(const Ship& ship, const Ship& other, Cell cell) const {
    const Params& params = state_.params;
    const double share = share_after(ship, other, cell);
    double ours = share * salvage_worth(ship.owner, cell);
    double theirs = (1 - share) * salvage_worth(other.owner, cell);
    for (std::size_t player = 0; player < state_.players(); ++player) {
        if (state_.home_of(player, cell).distance > 0) continue;
        ours = player == ship.owner ? 1 : 0;
        theirs = 1 - ours;
    }

    const double dropped = ship.cargo + other.cargo;
    const double income_to_come = state_.income * state_.turns_left;
    if (!state_.is_duel()) {
        // A crowd empties the map long before the end, and from then on a ship earns most by sinking in the right
        // place.
        const double ship_worth = std::min(params.ship_worth_per_income * income_to_come,
                                           params.ship_worth_per_halite * state_.halite_per_ship());
        return ours * dropped - ship.cargo - ship_worth -
               params.rival_weight * (theirs * dropped - other.cargo - ship_worth);
    }

    // In a duel what one side loses the other wins, and a ship for a ship suits the larger fleet.
    const double lead = static_cast<double>(std::ssize(state_.ships) - std::ssize(state_.enemies)) /
                        static_cast<double>(state_.ships.size() + state_.enemies.size()) *
                        (ship.owner == state_.my_id() ? 1 : -1);
    // The side that was mining the cell loses it.
    const int evicts = (other.at == cell ? 1 : 0) - (ship.at == cell ? 1 : 0);
    return other.cargo - ship.cargo + (ours - theirs) * dropped + params.fleet_lead_weight * lead * income_to_come +
           params.wreck_cell_weight * state_.halite[cell] * (ours - theirs + evicts);
}

} // namespace bots::prospector
