#pragma once

#include "bots/behaviours/activity_manager.hpp"
#include "bots/behaviours/navigator.hpp"

namespace bots::behaviours {

/// Runs one player's definition, which must outlive it. It knows no game, and does no I/O.
class Engine {
public:
    Engine(const Definition& definition, std::uint32_t seed)
        : definition_(definition), manager_(definition), place_table_(definition), navigator_(definition),
          random_(seed) {}

    /// Works the unit's stack until an action has taken the tick, or there is nothing to do.
    void tick(Unit& unit, GameUnit& game_unit);

    PlaceTable& place_table() { return place_table_; }
    /// By activity.
    std::span<const int> units_doing() const { return manager_.units_doing(); }
    /// For the adapter's own choices. Only its raw numbers are the same with every standard library.
    std::mt19937& random() { return random_; }

private:
    class Turn;

    const Definition& definition_;
    ActivityManager manager_;
    PlaceTable place_table_;
    Navigator navigator_;
    std::mt19937 random_;
};

} // namespace bots::behaviours
