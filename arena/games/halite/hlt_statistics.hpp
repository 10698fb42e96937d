#pragma once

#include "arena/games/halite/turn_record.hpp"
#include "support/json.hpp"

#include <map>

namespace arena::halite {

json::object location_json(Position at);

/// The tallies that a contest replay keeps of one player.
class HltStatistics {
public:
    explicit HltStatistics(worlds::PlayerId id) : id_(id) {}

    void count(const TurnRecord& turn);
    /// Part of `count`. The official engine also does it once more after the last turn.
    void count_fleet(const World& world);
    /// All the halite that has reached the player's structures.
    Halite deposited() const;
    /// An entry of `player_statistics`, for a match that ends in this state.
    json::object to_json(const World& world) const;

private:
    void count_events(const TurnRecord& turn);
    void count_shipwreck(const World& world, const Shipwreck& wreck);
    void count_mining(const TurnRecord& turn);

    worlds::PlayerId id_;
    std::map<int, Halite> deposits_;        ///< By the number of the structure's cell.
    std::map<int, Halite> living_deposits_; ///< Those up to the player's last live turn.
    Halite mined_ = 0;
    Halite bonus_ = 0;
    Halite dropped_ = 0;
    Halite carried_ = 0;
    std::int64_t spawned_ = 0;
    worlds::Turn last_spawn_ = 0;
    std::int64_t most_ships_ = 0;
    std::int64_t collisions_ = 0;
    std::int64_t self_collisions_ = 0;
    std::int64_t dropoff_collisions_ = 0;
    std::int64_t interactions_ = 0;
    std::int64_t ship_turns_ = 0;
    std::int64_t total_distance_ = 0;
    int max_distance_ = 0;
};

} // namespace arena::halite
