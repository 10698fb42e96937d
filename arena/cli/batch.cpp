#include "arena/batch/identity.hpp"
#include "arena/batch/session.hpp"
#include "arena/browse/live_view.hpp"
#include "arena/browse/match_texts.hpp"
#include "arena/cli/batch_flags.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/standings/gates.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

namespace arena {
namespace {

std::size_t replays_in(const std::string& folder) {
    std::error_code missing;
    return std::ranges::count_if(std::filesystem::directory_iterator(folder, missing),
                                 [](const std::filesystem::path& file) { return file.extension() == ".replay"; });
}

} // namespace

ExitStatus run_batch(const BatchOptions& options) {
    const MatchOptions& match = options.match;
    const Game& game = find_game(match.game);
    worlds::Setup setup = setup_from(game.rules, match);
    const Schedule::Options schedule = schedule_from(options, game.rules, setup.seed);
    const std::vector<std::string> names = setup.names;
    const AssignmentRunner::Files files{match.log_dir, match.record, keep_from(options), names.front()};
    setup = sized_setup(game.rules, setup, schedule.players);
    const Runner::Options runner_options = rating_options_from(game.rules, match, options.out);
    const int jobs = jobs_from(options.jobs, Match(game.rules, setup), runner_options.limits, !match.log_dir.empty());
    warn_of_repeated_bots(options, names);

    Runner runner(game, runner_options);
    BatchIdentity identity{runner, setup, schedule,
                           prepare_entrants(runner.bot_context(), match.bots, names, match.keep_going)};

    std::optional<ResultsFile> file;
    Resumption earlier{{Roster(find_rules)}};
    if (options.out && !file.emplace(*options.out).empty()) {
        if (!options.resume)
            throw support::BadInput("{} is not empty. Go on with its batch by --resume, or name another file",
                                    *options.out);
        earlier = resume(*file, identity, match.seed.has_value(), find_rules);
    }

    Batch batch(identity.schedule, extent_from(options, identity.schedule, earlier.label), identity.entrants,
                earlier.label.value_or(identity.label()), std::move(earlier.history));
    LiveViewOptions view{.wanted = !match.json && !match.no_tui,
                         .kind = "Batch",
                         .title = names.size() > 2 ? fmt::format("{} and {} more", names[0], names.size() - 1)
                                                   : fmt::format("{}", fmt::join(names, " v ")),
                         .settings = settings_text(runner.conditions(identity.setup)),
                         .file = file ? &*file : nullptr,
                         .results = StoredResults{.find_rules = find_rules}};
    if (!options.seeds) view.settings += fmt::format(" · seed {}", identity.schedule.seed);
    const std::size_t older_replays = replays_in(match.record);
    const Standings standings =
        play_and_print(batch, AssignmentRunner(runner, identity.setup, files), view.file,
                       {jobs, view.wanted, format_from(match.json, options.standings), match.keep_going,
                        file ? "; --resume plays the rest" : "", listener_for(view)});
    if (older_replays > 0 && !options.resume)
        support::complain(
            fmt::format("note: of the replays in {}, {} are new and {} from before", support::printable(match.record),
                        std::max(replays_in(match.record), older_replays) - older_replays, older_replays));
    if (batch.only_repeats())
        support::complain("stopped early: the matches only repeat each other, so more would tell nothing new");
    if (standings.sprt && !standings.sprt->decided() && standings.cases && standings.cases->are_named)
        support::complain(
            "the cases ran out before the test was decided. It takes more cases, or bounds further apart");
    const Gates gates{options.min_win_rate, options.standings.max_fault_rate.value_or(1)};
    return passes(standings, names.front(), gates) ? ExitStatus::done : ExitStatus::check_failed;
}

} // namespace arena
