#include "bots/halite/prospector/fleet.hpp"

#include "bots/halite/prospector/escort.hpp"

namespace bots::prospector {
namespace {

constexpr int farthest_search = 48;
constexpr int most_searches = 4;
constexpr double price_cut = 0.55;
constexpr double least_turn_price = 0.1;
constexpr int nearly_empty = 50;

// In halite:
constexpr double cost_of_blocking_a_depot = 100;
constexpr double builder_turn_price = 100;
constexpr double hunter_turn_price = 10;
constexpr double last_trip_turn_price = 20;

ByMove values_towards(const GameState& state, const Ship& ship, Cell target, double turn_price) {
    ByMove values{};
    std::ranges::transform(state.reach(ship.at), values.begin(), [&](Cell cell) {
        const double fuel = cell == target ? 0 : move_cost(state.halite[cell]);
        return -turn_price * state.distance(cell, target) - std::min(turn_price / 2, fuel);
    });
    return values;
}

bool is_last_trip(const GameState& state, const Ship& ship) {
    const auto queue =
        static_cast<int>(state.ships.size() / state.depots.size()) / std::max(state.params.ships_per_queueing_turn, 1);
    return state.turns_left <= state.home(ship.at).distance + state.params.spare_turns + queue;
}

/// A ship with nothing to bring home makes for a loaded enemy, best for one that it can cut off from its depot.
ByMove last_trip_values(const GameState& state, const Ship& ship) {
    if (ship.cargo < nearly_empty && !state.enemies.empty()) {
        const Ship prey = std::ranges::max(state.enemies, {}, [&](const Ship& enemy) {
            const Nearest& depot = state.home_of(enemy.owner, enemy.at);
            const bool cuts_off = state.distance(ship.at, depot.place) <= depot.distance + 1;
            return enemy.cargo * (cuts_off ? 10.0 : 1.0) / (1 + state.distance(ship.at, enemy.at));
        });
        return values_towards(state, ship, prey.at, hunter_turn_price);
    }
    const double slack = std::max(0, state.turns_left - state.home(ship.at).distance);
    return values_towards(state, ship, state.home(ship.at).place,
                          last_trip_turn_price + ship.cargo / (1 + slack * slack));
}

ByMove homing_values(const Outlook& outlook, const Ship& ship) {
    const GameState& state = outlook.state;
    ByMove values{};
    std::ranges::transform(state.reach(ship.at), values.begin(),
                           [&](Cell cell) { return -outlook.ways_home.cost(cell); });
    const int taken = std::min(ship.room(), extraction(state.halite[ship.at]));
    const int top_up = std::min(ship.room(), taken * state.yield_factor(ship.at)) + move_cost(taken);
    const double delay =
        1 + state.params.top_up_income * state.income + state.params.danger_cost * outlook.collisions.danger(ship.at);
    values[0] = *std::max_element(values.begin() + 1, values.end()) + top_up - delay;
    return values;
}

Search first_search(const GameState& state, const Ship& ship) {
    const Params& params = state.params;
    const double turn_price = least_turn_price + params.threshold_per_mean * state.mean_halite() / 4 +
                              params.turn_price_per_income * state.income;
    bool is_contested = false;
    state.around(ship.at, params.near_radius,
                 [&](Cell cell, int) { is_contested = is_contested || state.is_inspired(cell); });
    const double factor = state.is_duel() ? 1 : params.turn_price_in_crowd;
    return is_contested ? Search{factor * turn_price, params.target_radius, params.contested_discount}
                        : Search{factor * turn_price, params.usual_search, params.discount};
}

bool is_worth_a_delay(const Outlook& outlook, const Ship& ship, const Trip& trip) {
    if (trip.stops.empty()) return false;
    const Claim& last = trip.stops.back();
    const int extra_turns = last.leaves + outlook.ways_home.steps(last.cell) - outlook.ways_home.steps(ship.at);
    return trip.gain >= outlook.state.params.least_marginal_income * outlook.state.income * extra_turns;
}

} // namespace

std::optional<ByMove> Fleet::mining_values(const Outlook& outlook, const Ship& ship) {
    const Params& params = state_.params;
    const int least_load = state_.is_duel() ? params.least_load : params.least_load_in_crowd;
    if (ship.cargo >= (homing_.contains(ship.id) ? least_load : params.full_load)) return std::nullopt;
    const bool is_loaded = ship.cargo >= least_load;
    Search search = first_search(state_, ship);
    for (int searches = 1;; ++searches) {
        const std::array trips = best_trips(outlook, claims_, ship, search);
        const Trip& best = state_.can_move(ship) ? *std::ranges::max_element(trips, {}, &Trip::value) : trips[0];
        if (is_loaded && !is_worth_a_delay(outlook, ship, best)) return std::nullopt;
        if (is_loaded || best.value > search.turn_price || searches == most_searches || !state_.can_move(ship)) {
            claims_.set(ship.id, best.stops);
            ByMove values = escort_values(state_, ship);
            for (std::size_t move = 0; move < values.size(); ++move) values[move] += trips[move].value;
            if (state_.is_depot(ship.at)) values[0] -= cost_of_blocking_a_depot;
            return values;
        }
        // Nothing in reach pays for its turns, so the ship settles for less, and at last looks further.
        search = {search.turn_price * price_cut, searches + 1 < most_searches ? params.usual_search : farthest_search,
                  params.discount};
    }
}

std::vector<MoveRequest> Fleet::requests(const Outlook& outlook, const std::optional<DropoffProject>& project) {
    claims_.next_turn();
    std::vector<MoveRequest> requests;
    std::set<wire::ShipId> homing;
    for (const Ship& ship : state_.ships) {
        claims_.set(ship.id, {});
        const bool builds = project && project->is_funded && ship.id == project->builder.id;
        if (builds && project->is_due) continue;
        if (is_last_trip(state_, ship)) {
            requests.push_back({ship, last_trip_values(state_, ship), true});
        } else if (builds) {
            requests.push_back({ship, values_towards(state_, ship, project->site, builder_turn_price)});
        } else if (const std::optional<ByMove> values = mining_values(outlook, ship)) {
            requests.push_back({ship, *values});
        } else {
            homing.insert(ship.id);
            requests.push_back({ship, homing_values(outlook, ship)});
        }
    }
    homing_ = std::move(homing);
    return requests;
}

} // namespace bots::prospector
