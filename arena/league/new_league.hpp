#pragma once

#include "arena/league/league_folder.hpp"

#include <functional>

namespace arena {

/// Makes a league in a folder that is empty or not there. The game file's folder and the files that the flags name
/// are copied in. `try_out` is then called with it, and if that or anything else
/// throws, nothing is left.
void make_league(const std::string& folder, LeagueSettings settings,
                 const std::function<void(const LeagueFolder&)>& try_out);

} // namespace arena
