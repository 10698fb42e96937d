#pragma once

#include "bots/eight_d/parts/cell.hpp"

namespace bots::eight_d {

/// A plain plan for a team. Its bots need no labels, as each works out its *post* from the turn and its own number.
struct Style {
    enum class Formation : std::uint8_t {
        scattered,   ///< Each bot has a hub of its own, and stands in it.
        last_posts,  ///< Around the hub, on the cells that stay safe longest.
        first_posts, ///< Around the hub, on the safe cells that burn next.
        square       ///< Diagonally around the hub, on the last two axes.
    };

    Formation formation = Formation::scattered;
    int hub_axes = 0;            ///< Along how many axes the hub is off the centre, while the zone allows it.
    int stay = 0;                ///< The turns before it takes another hub, or 0 for never.
    int raid_every = 0;          ///< The turns from one raid to the next: at least 4, or 0 for none.
    int warning = 10;            ///< How many turns ahead it heeds the zone.
    int patience = 0;            ///< The most turns that it waits before it enters a hole that it dug.
    int hole_blows = 0;          ///< How many turns it strikes at a hole that another bot dug.
    int gathers_at = 8;          ///< With so few axes open, it leaves the far corner in which it waits until then.
    int settles_at = 0;          ///< With so few axes open, it takes the last posts around the centre and stays there.
    bool builds_walls = false;   ///< On all sides of its post but the hub's.
    bool strikes_blind = false;  ///< At the hub, or else at any air, when it has nothing else to do.
    bool focuses = false;        ///< On the enemy that most posts are next to, and not just on the weakest.
    bool retreats = false;       ///< From two enemies at once, and for a while from two new holes.
    std::uint64_t variation = 0; ///< Decides the hubs and the order of the raids.
};

} // namespace bots::eight_d
