#pragma once

#include "arena/check/report.hpp"
#include "arena/runner/runner.hpp"

namespace arena::check {

/// A game file has no scenes, so the bots play each other twice on one seed. The last entry is the referee's.
std::vector<CheckedBot> check_with_referee(Runner& runner, const std::vector<std::string>& bots,
                                           const std::vector<std::string>& names);

} // namespace arena::check
