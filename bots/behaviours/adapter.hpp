// The engine of bots that are written in TOML; docs/reference/behaviours.md defines its words. `load_definition` checks
// a bot's files and makes a `Definition`, and an `Engine` runs that for one unit and one tick at a time. The engine
// knows no game. A game's folder supplies an `Adapter`: the `Vocabulary` that it adds, and a loop that reads the game's
// messages and ticks each unit through a `GameUnit`. Call `play` with an adapter and a bot's files.

#pragma once

#include "bots/behaviours/definition.hpp"
#include "bots/behaviours/sources.hpp"
#include "bots/behaviours/vocabulary.hpp"
#include "bots/standard_streams.hpp"

namespace bots::behaviours {

/// What joins the engine to one game.
struct Adapter {
    const Vocabulary& vocabulary;
    /// Plays until the input ends.
    void (*play)(const Definition& definition, std::uint32_t seed, Streams streams);
};

/// Loads a bot and plays it on the standard streams, seeded by ARENA_SEED and with its ARENA_PARAM_ variables. Throws
/// BadInput.
void play(const Adapter& adapter, const Sources& sources);

/// The files of a bundled bot, such as "botwar/swarm".
Sources embedded_sources(std::string_view stem);

} // namespace bots::behaviours
