#pragma once

#include "arena/cli/options.hpp"
#include "arena/containment/containment.hpp"
#include "arena/match/entrant.hpp"
#include "arena/match/limits.hpp"
#include "worlds/rules.hpp"

/// From what the user typed to what a match needs. All of it throws BadInput.
namespace arena {

/// With a random seed if none was given, and a name for each bot.
worlds::Setup setup_from(const worlds::Rules& rules, const MatchOptions& options);
Limits limits_from(const worlds::Rules& rules, const MatchOptions& options);
/// Looks every bot over, and lists all that cannot start. If they are to `forfeit`, they crash in each match instead.
std::vector<Entrant> prepare_entrants(const worlds::Rules& rules, const std::vector<std::string>& bots,
                                      const std::vector<std::string>& names, Containment& containment,
                                      bool forfeit = false);

} // namespace arena
