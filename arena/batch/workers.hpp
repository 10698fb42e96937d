#pragma once

#include "arena/batch/batch.hpp"
#include "arena/standings/results_file.hpp"

#include <stop_token>

namespace arena {

/// Plays one match to its result line, on a thread of its own. It may throw once a stop is requested.
using PlayFixture = std::function<json::object(const ScheduledMatch&, const std::stop_token&)>;

/// Plays the batch's matches, so many at once, and calls `watch` a few times a second while none is being added.
/// The first failure stops the others and is thrown; so is Interrupted.
void play_batch(Batch& batch, ResultsFile* file, int jobs, const PlayFixture& play, const std::function<void()>& watch);

/// The processors that this process may use, by its affinity and its control group's quota.
int usable_cores();
/// How many matches of so many seats the limit on open files has room for.
int matches_that_fit(std::size_t seats, bool logged);

} // namespace arena
