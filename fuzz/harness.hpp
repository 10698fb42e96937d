#pragma once

#include "arena/match/match.hpp"

namespace fuzz {

/// Each target defines this. It may throw BadInput, and nothing else.
void take(std::string_view input);

/// Ends the run with a finding, unless it holds.
void require(bool holds, const char* promise);

/// For two players. Settings are written as `key=value,key=value`.
worlds::Setup setup_of(const worlds::Rules& rules, std::string_view settings, worlds::Turn turns);

/// Plays a narrated match, with a line of `answers` for each answer that is owed and then empty lines.
/// In place of a line, `late` makes the seat late and `gone` drops it.
void play(const worlds::Rules& rules, worlds::Setup setup, std::string_view answers);

/// Gives a bundled bot of behaviours, such as "botwar/swarm", any text for its input.
void feed_bot(std::string_view stem, std::string_view input);

} // namespace fuzz
