#pragma once

#include "bots/eight_d/champion/memory.hpp"
#include "bots/eight_d/champion/plan.hpp"
#include "bots/eight_d/champion/situation.hpp"

namespace bots::eight_d {

/// What a bot in the core knows in one turn. A change to what `describe` makes of it needs new weights.
struct Senses {
    const Rules& rules;
    const Perception& seen;
    const Surroundings& around;
    const Memory& memory;
    const Plan& plan;
    const Cell& here;
    const wire::Command& last;
};

void describe(const Senses& senses, Situation& situation);

} // namespace bots::eight_d
