#include "arena/league/league_standings.hpp"

#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace arena {

Standings with_entries(Standings standings, const LeagueFolder& league, const Entries& entries) {
    std::map<std::string, std::size_t> places;
    for (const Standings::Row& row : standings.rows) places.emplace(row.name, places.size());
    for (const Entry& entry : entries.all()) {
        const auto [place, fresh] = places.emplace(entry.name, standings.rows.size());
        if (fresh) {
            standings.rows.emplace_back().name = entry.name;
            standings.rows.back().command = entry.command();
        }
        standings.rows[place->second].entry = {entry.added, entry.retired};
    }
    const auto from_outside = [&](std::string& command) {
        if (!command.empty()) command = fmt::format("(cd {} && {})", support::shell_quoted(league.path()), command);
    };
    for (Standings::Row& row : standings.rows) {
        row.against.resize(standings.rows.size());
        if (!row.entry) row.entry = {.retired = true}; // Its folder was removed by hand.
        if (row.first_fault) from_outside(row.first_fault->command);
    }
    if (standings.worst) {
        for (Standings::Worst::Seed& seed : standings.worst->seeds) {
            from_outside(seed.command);
            if (!seed.replay.empty()) seed.replay = league / seed.replay;
        }
    }
    standings.game = support::lower_case(league.find_rules()(league.settings().game).name);
    standings.seed.reset(); // That of one run says nothing about a league.
    return standings;
}

Standings league_standings(const LeagueFolder& league, Report& report) {
    for (const std::string& path : league.results_files()) {
        try {
            report.read(path); // A torn line may be one that a run is writing just now.
        } catch (const support::BadInput&) {
            if (std::filesystem::exists(path)) throw;
        }
    }
    return with_entries(report.finish(), league, Entries(league.path()));
}

} // namespace arena
