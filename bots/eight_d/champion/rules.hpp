#pragma once

#include "bots/eight_d/champion/cell.hpp"
#include "protocol/eight_d_zone.hpp"

namespace bots::champion {

/// The settings of the match, and what follows from them.
struct Rules {
    int side = 3;
    int team_size = 4;
    int health = 100;
    int damage_min = 20;
    int damage_max = 60;
    bool has_bonuses = false;
    Turn turn_limit = 1000;
    std::optional<wire::SafeZone> zone;
    int players = 2;

    /// The game's default stands in for a variable that is not set. Throws BadInput.
    static Rules from_environment();

    Cell centre() const { return Cell::all(side / 2); }
    bool is_inside(const Cell& cell) const;
    bool is_safe(const Cell& cell, Turn turn) const { return !zone || zone->contains(cell, turn); }
    bool is_closing_between(Turn first, Turn last) const {
        return zone && zone->closings_by(first) != zone->closings_by(last);
    }
    Cell nearest_safe(Cell cell, Turn turn) const;
    /// The axes along which the safe zone is more than one cell wide.
    int open_axes(Turn turn) const;
    /// Whether one hit can kill it, unless that is so from the start.
    bool is_wounded(std::int64_t bot_health) const { return health >= damage_max && bot_health < damage_max; }
    /// About how many hits a bot with this health takes before it dies.
    double hits_to_kill(std::int64_t bot_health) const;
};

} // namespace bots::champion
