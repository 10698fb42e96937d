#pragma once

#include "arena/match/result.hpp"

#include <string>
#include <vector>

namespace arena {

/// The shell command that plays a result's match again, with the same settings and limits. It leaves out what is the
/// default. Empty if the result lacks the bots' commands, or is of an unknown game.
std::string repeat_command(const Result& result, const worlds::FindRules& find_rules);
/// Its words after `arena`, for running with no shell.
std::vector<std::string> repeat_arguments(const Result& result, const worlds::FindRules& find_rules);

} // namespace arena
