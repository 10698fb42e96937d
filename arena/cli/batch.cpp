#include "arena/batch/fixture_player.hpp"
#include "arena/batch/progress.hpp"
#include "arena/batch/workers.hpp"
#include "arena/cli/batch_flags.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/entrant/fingerprint.hpp"
#include "arena/games/games.hpp"
#include "arena/match/match.hpp"
#include "arena/process/signals.hpp"
#include "arena/standings/standings_output.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

using support::BadInput;

/// What the results file held at the start.
struct History {
    Roster roster{find_rules};
    std::deque<Outcome> outcomes;
    std::optional<json::object> last_result;
    std::optional<std::int64_t> games;
    ResultsEnd end;
};

History read_history(ResultsFile& file, const BatchOptions& options) {
    History history;
    if (file.empty()) return history;
    if (!options.resume)
        throw BadInput("{} is not empty. Go on with its batch by --resume, or name another file", *options.out);
    history.end = file.read([&](const json::object& result) {
        history.outcomes.push_back(history.roster.read(result));
        const std::int64_t games = json::integer_in(json::object_in(result, "batch"), "games", 1, max_batch_games);
        if (games > history.games) history.last_result = json::object(result, json::storage_ptr());
        history.games = std::max(history.games.value_or(0), games);
    });
    return history;
}

/// Checks that the file is this batch's, and only then changes it.
void take_up(ResultsFile& file, const std::string& path, const History& history, BatchIdentity& identity) {
    try {
        if (history.last_result) identity.adopt(*history.last_result, history.roster);
    } catch (const BadInput& error) {
        throw BadInput("cannot resume {}: {}", path, error.what());
    }
    if (history.end.torn_line != 0)
        support::complain(fmt::format("warning: {}: line {} is torn, and is cut off", path, history.end.torn_line));
    file.mend();
}

Standings play_all(Batch& batch, ResultsFile* file, int jobs, const FixturePlayer& player,
                   const MatchOptions& options) {
    Progress progress(batch, !options.json && !options.no_tui);
    try {
        play_batch(batch, file, jobs, player, [&] { progress.update(); });
    } catch (const Interrupted&) {
        progress.leave_standings();
        support::complain(fmt::format("stopped after {} of {} games{}", batch.games_played(), batch.games_wanted(),
                                      file != nullptr ? "; --resume plays the rest" : ""));
        throw;
    }
    return batch.standings();
}

bool passes_gates(const Standings& standings, const std::string& first_bot, std::optional<double> min_win_rate) {
    const bool passed = !standings.sprt || standings.sprt->stronger();
    if (!min_win_rate) return passed;
    const auto row = std::ranges::find(standings.rows, first_bot, &Standings::Row::name);
    const double rate = row == standings.rows.end() ? 0 : row->overall.win_rate().value_or(0);
    constexpr double rounding = 1e-9; // A rate is a sum of thirds, too.
    if (rate + rounding >= *min_win_rate) return passed;
    support::complain(
        fmt::format("the win rate of {} is {:.4g}, below --min-win-rate {}", first_bot, rate, *min_win_rate));
    return false;
}

} // namespace

ExitStatus run_batch(const BatchOptions& options) {
    const worlds::Rules& rules = find_game(options.match.game).rules;
    const Runner::Options runner_options = runner_options_from(rules, options.match);
    BatchIdentity identity{rules, setup_from(rules, options.match), {}, plan_from(options)};
    const Keep keep = keep_from(options);
    const std::vector<std::string> names = identity.setup.names;
    identity.setup.names.resize(identity.plan.players, names.front());
    const int jobs = jobs_from(options, identity.plan.players, Match(rules, identity.setup).seating().size());

    Runner runner(find_game(options.match.game), runner_options);
    identity.limits = runner.limits();
    identity.entrants = prepare_entrants(runner.bot_context(), options.match.bots, names, options.keep_going);
    for (const Entrant& entrant : identity.entrants) identity.fingerprints.push_back(fingerprint_of(entrant));

    std::optional<ResultsFile> file;
    History history = options.out ? read_history(file.emplace(*options.out), options) : History();
    identity.plan.seed = identity.setup.seed;
    if (history.last_result && !options.match.seed)
        identity.plan.seed =
            static_cast<std::uint32_t>(json::integer_in(json::object_in(*history.last_result, "batch"), "seed", 0));
    if (file) take_up(*file, *options.out, history, identity);

    const Batch::Extent extent = extent_from(options, identity.plan, history.games);
    Batch batch(identity.plan, extent, std::move(history.roster), std::move(history.outcomes));
    const FixturePlayer player(runner, identity, extent.games, {options.match.log_dir, options.match.record, keep});
    const Standings standings = play_all(batch, file ? &*file : nullptr, jobs, player, options.match);
    support::print(format_standings(standings, options.match.json, options.csv));
    return passes_gates(standings, names.front(), options.min_win_rate) ? ExitStatus::done : ExitStatus::check_failed;
}

} // namespace arena
