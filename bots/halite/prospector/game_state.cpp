#include "bots/halite/prospector/game_state.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace bots::prospector {
namespace {

constexpr double income_memory_turns = 25;
constexpr double first_income_per_mean = 0.15;

/// Keeps every sum of a few amounts within an int, whatever the input.
int bounded(std::int64_t amount, int most = 10'000'000) {
    return static_cast<int>(std::clamp<std::int64_t>(amount, 0, most));
}

} // namespace

const Ship* find_ship(std::span<const Ship> ships, wire::ShipId id) {
    const auto found = std::ranges::lower_bound(ships, id, {}, &Ship::id);
    return found != ships.end() && found->id == id ? &*found : nullptr;
}

GameState::GameState(const wire::Init& init, const Params& strategy)
    : params(strategy), map(init.map), my_id_(init.my_id), last_turn_(bounded(init.constants.max_turns)),
      shipyards_(init.shipyards), near_(players()), depots_(players()), homes_(players()) {
    for (Cell cell = 0; cell < map.cells(); ++cell) {
        positions_.push_back(map.position(cell));
        halite.push_back(bounded(init.cells[cell]));
        std::ranges::transform(all_moves, reach_.emplace_back().begin(),
                               [&](Direction move) { return map.cell_number(map.stepped(positions_.back(), move)); });
    }
    update({.players = std::vector<wire::Frame::Player>(shipyards_.size())});
    income = first_income_per_mean * mean_halite();
}

void GameState::update(const wire::Frame& frame) {
    turns_left = bounded(last_turn_ - bounded(frame.turn) + 1);
    bank = frame.players[my_id_].bank;
    for (const auto& [at, amount] : frame.changes) halite[cell_at(at)] = bounded(amount);
    halite_left = static_cast<double>(std::accumulate(halite.begin(), halite.end(), std::int64_t{0}));

    const std::vector<Ship> before = std::exchange(ships, {});
    const std::vector<Ship> enemies_before = std::exchange(enemies, {});
    ship_on.assign(map.cells(), nullptr);
    all_near_.assign(map.cells(), 0);
    for (std::size_t player = 0; player < frame.players.size(); ++player) {
        for (const auto& [id, at, cargo] : frame.players[player].ships)
            (player == my_id_ ? ships : enemies).push_back({id, cell_at(at), bounded(cargo, capacity), player});
        std::vector places{cell_at(shipyards_[player])};
        for (const wire::Dropoff& dropoff : frame.players[player].dropoffs) places.push_back(cell_at(dropoff.at));
        track_depots(player, std::move(places));
        near_[player].assign(map.cells(), 0);
    }
    depots = depots_[my_id_];
    track_ships(ships, before);
    track_ships(enemies, enemies_before);
    // A cell that has changed without a ship on it has had a collision.
    wrecks.clear();
    for (const auto& [at, amount] : frame.changes)
        if (!ship_on[cell_at(at)]) wrecks.push_back(cell_at(at));
    std::ranges::sort(wrecks);
    track_income(before);
}

void GameState::track_ships(std::vector<Ship>& now, const std::vector<Ship>& before) {
    std::ranges::sort(now, {}, &Ship::id);
    for (Ship& ship : now) {
        if (const Ship* old = find_ship(before, ship.id)) ship.last_move = move_between(old->at, ship.at);
        ship_on[ship.at] = &ship;
        around(ship.at, wire::inspiration_radius,
               [&](Cell cell, int) { ++near_[ship.owner][cell], ++all_near_[cell]; });
    }
}

std::size_t GameState::move_between(Cell from, Cell to) const {
    return (std::ranges::find(reach_[from], to) - reach_[from].begin()) % all_moves.size();
}

void GameState::track_income(const std::vector<Ship>& before) {
    if (before.empty()) return;
    double mined = 0;
    for (const Ship& ship : ships)
        if (const Ship* old = find_ship(before, ship.id)) mined += std::max(0, ship.cargo - old->cargo);
    income += (mined / static_cast<double>(before.size()) - income) / income_memory_turns;
}

void GameState::track_depots(std::size_t player, std::vector<Cell> now) {
    if (now == depots_[player]) return;
    depots_[player] = std::move(now);
    std::vector<Nearest>& nearest = homes_[player];
    nearest.assign(map.cells(), {0, map.width + map.height});
    for (const Cell depot : depots_[player]) {
        for (Cell cell = 0; cell < map.cells(); ++cell)
            if (const int steps = distance(cell, depot); steps < nearest[cell].distance) nearest[cell] = {depot, steps};
    }
}

} // namespace bots::prospector
