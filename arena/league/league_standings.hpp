#pragma once

#include "arena/frozen/entries.hpp"
#include "arena/league/league_folder.hpp"
#include "arena/standings/report.hpp"

namespace arena {

/// Marks each row with its entry, and adds rows for the entries that have not played. Commands and replays are made to
/// work from where the user is.
Standings with_entries(Standings standings, const LeagueFolder& league, const Entries& entries);
/// Has the report read all of the league's results. Throws BadInput.
Standings league_standings(const LeagueFolder& league, Report& report);

} // namespace arena
