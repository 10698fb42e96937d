#pragma once

#include "arena/league/league_folder.hpp"

#include <functional>

namespace arena {

/// Makes a league in a folder that is empty or not there. The game file and the files that the flags name, which are
/// seen from the current folder, are copied in. `try_out` is then called inside it, and if that or anything else
/// throws, nothing is left.
void make_league(const std::string& folder, LeagueSettings settings,
                 const std::function<void(const LeagueSettings&)>& try_out);

} // namespace arena
