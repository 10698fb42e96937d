#include "arena/league/league_standings.hpp"

#include "arena/results/results_cache.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {

void note_entries(Roster& roster, const Entries& entries, bool all) {
    // One whose folder was removed by hand stays retired.
    for (const Roster::Bot& bot : roster.bots()) roster.set_entry(bot.name, {.retired = true});
    std::map<std::string, std::string> latest;
    for (const Entry& entry : entries.all()) {
        if (all || roster.number_of(entry.name))
            roster.set_entry(entry.name, {entry.added, entry.retired, latest[entry.family], entry.note});
        latest[entry.family] = entry.name;
    }
}

Standings with_entries(Standings standings, const LeagueFolder& league, const Entries& entries) {
    const auto from_outside = [&](std::string& command) {
        if (!command.empty()) command = fmt::format("(cd {} && {})", support::shell_quoted(league.path()), command);
    };
    for (Standings::Row& row : standings.rows) {
        if (const auto entry = std::ranges::find(entries.all(), row.name, &Entry::name); entry != entries.all().end())
            row.command = entry->command();
        if (row.first_fault) from_outside(row.first_fault->command);
    }
    if (standings.worst) {
        for (Standings::Worst::Seed& seed : standings.worst->seeds) {
            from_outside(seed.command);
            if (!seed.replay.empty()) seed.replay = league / seed.replay;
        }
    }
    standings.game = support::lower_case(league.find_rules()(league.settings().game).name);
    standings.seed.reset(); // Older runs recorded theirs, which says nothing about a league.
    return standings;
}

Standings league_standings(const LeagueFolder& league, Report& report) {
    ResultsCache::tidy(league.path());
    report.read(league.results_files(),
                ResultsSource::league); // A torn line may be one that a run is writing just now.
    const Entries entries(league.path());
    note_entries(report.roster(), entries);
    return with_entries(report.finish(), league, entries);
}

} // namespace arena
