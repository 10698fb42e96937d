#pragma once

#include "arena/batch/match_player.hpp"
#include "arena/sandbox/cpu_quota.hpp"
#include "arena/standings/results_file.hpp"

namespace arena {

/// Plays all that the source hands out, so many matches at once, and calls `watch` a few times a second while no
/// result is being added. The first failure stops the other matches and is thrown; so is Interrupted.
void play_matches(MatchSource& source, const MatchPlayer& player, ResultsFile* file, int jobs,
                  const std::function<void()>& watch);

/// How many matches of so many seats the limit on open files has room for.
int matches_that_fit(std::size_t seats, bool logged);

} // namespace arena
