#pragma once

#include "arena/check/report.hpp"
#include "arena/runner/runner.hpp"

namespace arena::check {

/// A game file has no scenes, so the bots play each other twice on one seed. The last entry is the referee's.
/// `rules` are those of the runner's game, and are changed for one match to try it without `seeded`. `given` has the
/// user's settings and the bots' names. Throws BadInput if the game cannot be set up so.
std::vector<CheckedBot> check_with_referee(Runner& runner, worlds::Rules& rules, worlds::Setup given,
                                           const std::vector<std::string>& bots);

} // namespace arena::check
