#pragma once

#include "bots/halite/prospector/inspiration.hpp"
#include "bots/halite/prospector/ways_home.hpp"

namespace bots::prospector {

/// All that the bot has worked out about a turn before it plans for its ships.
struct Outlook {
    const GameState& state;
    const Collisions& collisions;
    Inspiration inspiration;
    WaysHome ways_home;
};

} // namespace bots::prospector
