#pragma once

#include "arena/match/result.hpp"

namespace arena {

/// The shell command that plays a result's match again, with the same settings and limits. It leaves out what is the
/// default. Empty if the result lacks the bots' commands, or is of an unknown game.
std::string repeat_command(const Result& result, const worlds::FindRules& find_rules);

} // namespace arena
