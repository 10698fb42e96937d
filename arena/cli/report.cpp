#include "arena/cli/batch_flags.hpp"
#include "arena/cli/commands.hpp"
#include "arena/games/games.hpp"
#include "arena/standings/gates.hpp"
#include "arena/standings/results_reader.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"

namespace arena {

ExitStatus run_report(const ReportOptions& options) {
    const std::optional<Hypotheses> hypotheses = hypotheses_from(options.standings.sprt);
    Roster roster(find_rules);
    std::deque<Outcome> outcomes;
    for (const std::string& path : options.files)
        read_results_at(path, [&](const Result& result) { outcomes.push_back(roster.read(result)); });
    if (outcomes.empty())
        throw support::BadInput("there are no results in {}",
                                options.files.size() == 1 ? options.files[0] : "these files");

    Scoreboard scoreboard;
    scoreboard.add_all(std::move(outcomes));
    Standings standings = scoreboard.standings(roster);
    if (hypotheses && !standings.pair)
        throw support::BadInput("--sprt needs the matches of two bots against each other, and these have {}",
                                standings.rows.size());
    if (hypotheses) standings.sprt = test_hypotheses(standings.pair->counts, *hypotheses);
    support::print(format_standings(standings, format_from(options.json, options.standings)));
    const Gates gates{.max_fault_rate = options.standings.max_fault_rate.value_or(1)};
    return passes(standings, standings.pair ? standings.pair->first : "", gates) ? ExitStatus::done
                                                                                 : ExitStatus::check_failed;
}

} // namespace arena
