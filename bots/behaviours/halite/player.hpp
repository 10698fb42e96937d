#pragma once

#include "bots/behaviours/adapter.hpp"

namespace bots::behaviours::halite {

/// Answers each frame. A unit's stack goes to the log whenever it changes, as "ship 7: mine < haul".
void play(const Plan& plan, std::uint32_t seed, Wires wires);

} // namespace bots::behaviours::halite
