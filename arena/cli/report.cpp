#include "arena/cli/batch_flags.hpp"
#include "arena/cli/commands.hpp"
#include "arena/games/games.hpp"
#include "arena/standings/results_reader.hpp"
#include "arena/standings/scoreboard.hpp"
#include "arena/standings/standings_output.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"
#include "support/output.hpp"

#include <fcntl.h>

namespace arena {

ExitStatus run_report(const ReportOptions& options) {
    const std::optional<Hypotheses> hypotheses = hypotheses_from(options.sprt);
    Roster roster(find_rules);
    std::deque<Outcome> outcomes;
    for (const std::string& path : options.files) {
        const support::Descriptor file(open(path == "-" ? "/dev/stdin" : path.c_str(), O_RDONLY | O_CLOEXEC));
        if (!file) throw support::BadInput("cannot read {}: {}", path, std::generic_category().message(errno));
        const ResultsEnd end = read_results(
            file.get(), path, [&](const json::object& result) { outcomes.push_back(roster.read(result)); });
        if (end.torn_line != 0)
            support::complain(fmt::format("warning: {}: line {} is torn, and is passed over", path, end.torn_line));
    }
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
    support::print(format_standings(standings, options.json, options.csv));
    return hypotheses && !standings.sprt->stronger() ? ExitStatus::check_failed : ExitStatus::done;
}

} // namespace arena
