// What a viewer is told of the bots after a turn.
#pragma once

#include "worlds/eight_d/zone_outlook.hpp"

namespace worlds::eight_d {

/// Whether the blow fell in the turn that was played last.
bool is_fresh(const World& world, const std::optional<Blow>& blow);
/// From 1 in the turn of a blow, which the bot dealt or took, down to 0 once the fight is no longer shown.
double heat_of_fight(const World& world, const std::optional<Blow>& blow);
/// Whether a blow or the burning took the bot's last health in the turn that was played last.
bool has_just_died(const World& world, const Bot& bot);
/// Whether it lives, or has left in the last few turns.
bool is_shown(const World& world, const Bot& bot);
/// Of the place of a living bot. A dead one counts as burning if it died of that.
Safety safety_of(const World& world, const Bot& bot);
/// The living bot of another team that is fewest steps away.
std::optional<SeatId> nearest_enemy(const World& world, SeatId id);
/// The automatic camera. It goes from the `present` bot to one that fights now, or has lately, or is about to.
SeatId most_telling(const World& world, SeatId present);

} // namespace worlds::eight_d
