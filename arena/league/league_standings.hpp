#pragma once

#include "arena/frozen/entries.hpp"
#include "arena/league/league_folder.hpp"
#include "arena/standings/report.hpp"

namespace arena {

/// Tells the roster which bots are retired, and which are versions of which. Only with `all` does it take in those that
/// have no result.
void note_entries(Roster& roster, const Entries& entries, bool all = true);
/// Makes commands and replays work from where the user is.
Standings with_entries(Standings standings, const LeagueFolder& league, const Entries& entries);
/// Has the report read all of the league's results. Throws BadInput.
Standings league_standings(const LeagueFolder& league, Report& report);

} // namespace arena
