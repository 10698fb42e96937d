#pragma once

#include "arena/batch/batch.hpp"
#include "arena/batch/fixture_player.hpp"
#include "arena/cli/options.hpp"

/// From the flags of `batch` and `report` to what they mean. All of it throws BadInput.
namespace arena {

std::optional<Hypotheses> hypotheses_from(const std::optional<std::string>& sprt);
Keep keep_from(const BatchOptions& options);
/// Without its seed. It also refuses flags that do not go together.
Schedule::Options plan_from(const BatchOptions& options);
/// `games_before` is what the batch that is resumed was to play. Warns if the games leave the bots uneven.
Batch::Extent extent_from(const BatchOptions& options, const Schedule::Options& plan,
                          std::optional<std::int64_t> games_before);
/// Warns if the limit on open files allows fewer than were asked for.
int jobs_from(const BatchOptions& options, int players, std::size_t seats);

} // namespace arena
