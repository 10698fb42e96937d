#pragma once

#include "bots/behaviours/plan.hpp"
#include "bots/behaviours/sources.hpp"
#include "bots/behaviours/vocabulary.hpp"
#include "bots/standard_streams.hpp"

namespace bots::behaviours {

/// What joins the engine to one game.
struct Adapter {
    const Vocabulary& vocabulary;
    /// Plays until the input ends.
    void (*play)(const Plan& plan, std::uint32_t seed, Wires wires);
};

/// Loads a bot and plays it on the standard streams, seeded by ARENA_SEED. Throws BadInput.
void play(const Adapter& adapter, const Sources& sources);

/// The files of a bundled bot, such as "botwar/swarm".
Sources embedded_sources(std::string_view stem);

} // namespace bots::behaviours
