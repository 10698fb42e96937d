#pragma once

#include "arena/cli/options.hpp"
#include "arena/runner/runner.hpp"
#include "worlds/seed.hpp"

/// From what the user typed to what a match needs. All of it throws BadInput.
namespace arena {

/// With a random seed if none was given, and a name for each bot.
worlds::Setup setup_from(const worlds::Rules& rules, const MatchOptions& options);
/// Refuses a seed that is too wide for a referee, or names none of the files of a contest.
void require_playable_seed(const worlds::Rules& rules, worlds::Seed seed);
/// The value of --players, or else the nearest to `usual` that the game takes.
MatchSizes sizes_from(const worlds::Rules& rules, const std::optional<std::string>& flag, int usual = 2);
/// The setup of the largest match. It refuses a size that the game cannot be set up with.
worlds::Setup sized_setup(const worlds::Rules& rules, const worlds::Setup& setup, const MatchSizes& sizes);
Limits limits_from(const worlds::Rules& rules, const MatchOptions& options);
Runner::Options runner_options_from(const worlds::Rules& rules, const MatchOptions& options);
/// For a command that rates bots, and so must know their files. `out` is its results file.
Runner::Options rating_options_from(const worlds::Rules& rules, const MatchOptions& options,
                                    const std::optional<std::string>& out = {});

} // namespace arena
