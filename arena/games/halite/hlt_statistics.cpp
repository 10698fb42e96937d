// The contest does not document these tallies. Each is defined so that it equals the one in the official engine's
// files.

#include "arena/games/halite/hlt_statistics.hpp"

#include <algorithm>

namespace arena::halite {
namespace {

constexpr int interaction_radius = 2;

bool is_near_enemy(const World& world, Position at, worlds::PlayerId owner) {
    const auto is_enemy = [&](worlds::PlayerId other) { return other != worlds::halite::nobody && other != owner; };
    for (int y = -interaction_radius; y <= interaction_radius; ++y) {
        for (int x = std::abs(y) - interaction_radius; x <= interaction_radius - std::abs(y); ++x) {
            const Position near = world.map().wrapped(at.x + x, at.y + y);
            if (is_enemy(world.ship_at(near)) || is_enemy(world.structure_at(near))) return true;
        }
    }
    return false;
}

Halite sum_of(const std::map<int, Halite>& deposits) {
    Halite sum = 0;
    for (const auto& [cell, halite] : deposits) sum += halite;
    return sum;
}

} // namespace

json::object location_json(Position at) { return {{"x", at.x}, {"y", at.y}}; }

void HltStatistics::count(const TurnRecord& turn) {
    count_events(turn);
    for (const Shipwreck& wreck : turn.shipwrecks()) count_shipwreck(turn.after, wreck);
    if (!turn.before.players()[id_].stranded && !turn.after.players()[id_].removed) living_deposits_ = deposits_;
    count_mining(turn);
    count_fleet(turn.after);
}

void HltStatistics::count_events(const TurnRecord& turn) {
    const auto cell_of = [&](const worlds::Event& event) { return turn.after.map().cell_number(position_of(event)); };
    for (const worlds::Event& event : turn.events) {
        if (event.seat != id_) continue;
        if (event.kind == "deposit") {
            deposits_[cell_of(event)] += fact_of(event, "halite");
        } else if (event.kind == "dropoff") {
            deposits_[cell_of(event)] +=
                turn.before.halite_at(position_of(event)) + find_ship(turn.before, id_, fact_of(event, "ship"))->cargo;
        } else if (event.kind == "spawn") {
            ++spawned_;
            last_spawn_ = turn.after.progress().turns_played;
        }
    }
}

void HltStatistics::count_shipwreck(const World& world, const Shipwreck& wreck) {
    const bool at_home = world.structure_at(wreck.at) == id_;
    const auto own = std::ranges::count(wreck.ships, id_, &Shipwreck::Ship::owner);
    collisions_ += own;
    if (own > 1) self_collisions_ += own;
    if (at_home) dropoff_collisions_ += own;
    for (const Shipwreck::Ship& ship : wreck.ships) {
        if (at_home) deposits_[world.map().cell_number(wreck.at)] += ship.cargo;
        if (ship.owner == id_ && !at_home) dropped_ += ship.cargo;
    }
}

void HltStatistics::count_mining(const TurnRecord& turn) {
    for (const auto& ship : turn.after.players()[id_].ships) {
        const auto* const earlier = find_ship(turn.before, id_, ship.id);
        const Halite taken = turn.before.halite_at(ship.at) - turn.after.halite_at(ship.at);
        if (earlier == nullptr || earlier->at != ship.at || taken <= 0) continue;
        mined_ += taken;
        bonus_ += ship.cargo - earlier->cargo - taken;
    }
}

void HltStatistics::count_fleet(const World& world) {
    const worlds::halite::Player& player = world.players()[id_];
    if (!player.able() || player.stranded) return;
    most_ships_ = std::max<std::int64_t>(most_ships_, std::ssize(player.ships));
    carried_ = 0;
    for (const auto& ship : player.ships) {
        const int distance = world.map().distance(ship.at, player.shipyard);
        max_distance_ = std::max(max_distance_, distance);
        total_distance_ += distance;
        ++ship_turns_;
        carried_ += ship.cargo;
        if (is_near_enemy(world, ship.at, id_)) ++interactions_;
    }
}

Halite HltStatistics::deposited() const { return sum_of(deposits_); }

json::object HltStatistics::to_json(const World& world) const {
    const worlds::halite::Player& player = world.players()[id_];
    json::array per_structure;
    const auto add_structure = [&](Position at) {
        const auto found = living_deposits_.find(world.map().cell_number(at));
        per_structure.insert(per_structure.begin(),
                             json::array{location_json(at), found == living_deposits_.end() ? 0 : found->second});
    };
    add_structure(player.shipyard);
    for (const auto& dropoff : player.dropoffs) add_structure(dropoff.at);
    const Halite production = sum_of(living_deposits_);
    const worlds::Standing standing = world.standings()[id_];
    return {{"all_collisions", collisions_},
            {"average_entity_distance", ship_turns_ == 0 ? 0 : total_distance_ / ship_turns_},
            {"carried_at_end", carried_},
            {"dropoff_collisions", dropoff_collisions_},
            {"final_production", standing.score},
            {"halite_per_dropoff", std::move(per_structure)},
            {"interaction_opportunities", interactions_},
            {"last_turn_alive", world.final_mark(player).turn},
            {"last_turn_ship_spawn", last_spawn_},
            {"max_entity_distance", max_distance_},
            {"mining_efficiency", mined_ == 0 ? 0 : static_cast<double>(production) / static_cast<double>(mined_)},
            {"number_dropoffs", player.dropoffs.size()},
            {"player_id", id_},
            {"random_id", player.lot},
            {"rank", standing.rank},
            {"self_collisions", self_collisions_},
            {"ships_peak", most_ships_},
            {"ships_spawned", spawned_},
            {"total_bonus", bonus_},
            {"total_dropped", dropped_},
            {"total_mined", mined_},
            {"total_production", production}};
}

} // namespace arena::halite
