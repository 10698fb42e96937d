#pragma once

#include "arena/match/limits.hpp"
#include "arena/referee/played_match.hpp"
#include "arena/referee/referee_process.hpp"

namespace arena {

/// Runs an engine to its end. `match` has not begun, and `bots` has an entry for each player. Throws RefereeFailure.
PlayedMatch run_engine(const Match& match, std::span<const Launch> bots, const Limits& limits,
                       RefereeProcess::Options options, bool keeps_record);

} // namespace arena
