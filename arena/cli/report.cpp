#include "arena/standings/report.hpp"
#include "arena/browse/browser.hpp"
#include "arena/cli/batch_flags.hpp"
#include "arena/cli/commands.hpp"
#include "arena/games/games.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/pages/page_file.hpp"
#include "arena/pages/standings_pages.hpp"
#include "arena/standings/gates.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include <algorithm>

namespace arena {
namespace {

Sprt test_in(const Standings& standings, const Hypotheses& hypotheses) {
    Sprt test;
    if (standings.pair) {
        test = test_hypotheses(standings.pair->shares, hypotheses);
        test.tested = standings.pair->first;
    } else if (standings.cases && standings.cases->pair) {
        require_testable(hypotheses, standings.cases->is_relative);
        test = test_leads(standings.cases->pair->leads, hypotheses);
        test.tested = standings.cases->pair->first;
    } else {
        throw support::BadInput("--sprt needs the matches of just two bots, and these have {}", standings.rows.size());
    }
    return test;
}

} // namespace

ExitStatus run_report(const ReportOptions& options) {
    const std::optional<Hypotheses> hypotheses = hypotheses_from(options.standings.sprt);
    if (options.browse) require_terminal_to_browse();
    for (const std::string& path : options.files)
        if (std::error_code error; options.browse && (path == "-" || std::filesystem::is_other(path, error)))
            throw support::BadInput("--browse reads its results more than once, so {} must be a file", path);
    StoredResults results{
        .paths = [&] { return options.files; }, .find_rules = find_rules, .where = options.query.where};
    Report report(find_rules,
                  {options.query.where, options.query.by, options.query.worst, options.html || options.browse});
    report.read(options.files, ResultsSource::finished, [](const std::string& path, std::size_t line) {
        support::complain(fmt::format("warning: {}: line {} is torn, and is passed over", path, line));
    });
    // A league's files give the ratings of `league show`, which leaves retired bots out of the mean.
    if (const auto league = support::plain_path(options.files[0]).parent_path().parent_path();
        report.roster().has_schedule(league_schedule) && stamp_of(league / league_file) &&
        std::ranges::all_of(options.files, [&](const std::string& path) {
            return support::lies_within(support::plain_path(path), league);
        })) {
        note_entries(report.roster(), Entries(league), false);
        if (options.browse) results.find_rules = LeagueFolder(results.root = league).find_rules();
    }
    if (report.empty())
        throw support::BadInput("there are no results in {}",
                                options.files.size() == 1 ? options.files[0] : "these files");

    Standings standings = report.finish();
    if (hypotheses) standings.sprt = test_in(standings, *hypotheses);
    const std::string title = options.files.size() == 1 && options.files[0] != "-"
                                  ? std::filesystem::path(options.files[0]).stem().string()
                                  : "Standings";
    if (options.html)
        write_page(*options.html, StandingsPages(standings, title, false).first_page());
    else if (options.browse)
        browse(standings, report.roster(), results,
               options.files.size() == 1 ? options.files[0]
                                         : fmt::format("{} and {} more", options.files[0], options.files.size() - 1));
    else
        support::print(format_standings(standings, format_from(options.json, options.standings)));
    const Gates gates{.max_fault_rate = options.standings.max_fault_rate.value_or(1)};
    return passes(standings, standings.sprt ? standings.sprt->tested : "", gates) ? ExitStatus::done
                                                                                  : ExitStatus::check_failed;
}

} // namespace arena
