#pragma once

#include "arena/batch/assignment_runner.hpp"
#include "arena/batch/batch.hpp"
#include "arena/cli/options.hpp"
#include "arena/printing/standings_output.hpp"
#include "worlds/seed.hpp"

/// From the flags of `batch` and `report` to what they mean. All of it throws BadInput.
namespace arena {

std::optional<Hypotheses> hypotheses_from(const std::optional<std::string>& sprt);
StandingsFormat format_from(bool json, const StandingsOptions& options);
Keep keep_from(const BatchOptions& options);
/// It also refuses flags that do not go together.
Schedule::Options schedule_from(const BatchOptions& options, const worlds::Rules& rules, worlds::Seed seed);
/// `resumed` is the batch in the results file. Warns if the games leave the bots uneven.
Batch::Extent extent_from(const BatchOptions& options, const Schedule::Options& schedule,
                          const std::optional<BatchLabel>& resumed);
/// A bot that is given twice plays itself, which is meant only if there is no other.
void warn_of_repeated_bots(const BatchOptions& options, const std::vector<std::string>& names);
/// Warns if the limit on open files allows fewer than were asked for.
int jobs_from(std::optional<int> asked, const Match& match, const Limits& limits, bool logged);

} // namespace arena
