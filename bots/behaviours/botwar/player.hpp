#pragma once

#include "bots/behaviours/adapter.hpp"

namespace bots::behaviours::botwar {

/// Answers each message. A bot's stack is its Status.
void play(const Plan& plan, std::uint32_t seed, Wires wires);

} // namespace bots::behaviours::botwar
