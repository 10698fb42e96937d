#pragma once

#include "bots/eight_d/parts/cell.hpp"
#include "protocol/eight_d_zone.hpp"

namespace bots::eight_d {

/// The settings of the match, and what follows from them.
struct Rules {
    int side = 3;
    int team_size = 4;
    int damage_min = 20;
    int damage_max = 60;
    bool has_bonuses = false;
    std::optional<wire::SafeZone> zone;

    /// The game's default stands in for a variable that is not set. Throws BadInput.
    static Rules from_environment();

    Cell centre() const { return Cell::all(side / 2); }
    bool is_inside(const Cell& cell) const;
    bool is_safe(const Cell& cell, Turn turn) const { return !zone || zone->contains(cell, turn); }
    Cell nearest_safe(Cell cell, Turn turn) const;
    /// The axes along which the safe zone is more than one cell wide.
    int open_axes(Turn turn) const;
    /// The turn from which one axis fewer is open.
    std::optional<Turn> next_narrowing(Turn turn) const;
};

} // namespace bots::eight_d
