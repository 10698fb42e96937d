#include "arena/batch/session.hpp"
#include "arena/browse/live_view.hpp"
#include "arena/browse/match_texts.hpp"
#include "arena/cli/batch_flags.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/cli/tune_flags.hpp"
#include "arena/process/signals.hpp"
#include "arena/tune/history.hpp"
#include "arena/tune/live_panel.hpp"
#include "arena/tune/summary.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"

namespace arena {
namespace {

constexpr std::int64_t default_tuning_games = 1000;

/// A fifth of the games, in whole rounds.
std::int64_t default_confirmation_games(std::int64_t games) { return (games + 9) / 10 * 2; }

void tune_and_print(tune::History& history, const AssignmentRunner& assignments, ResultsFile* file,
                    const TuneOptions& options, int jobs, const std::string& settings) {
    tune::Tuning& tuning = history.tuning();
    std::unique_ptr<tune::Confirmation> confirmation;
    tune::LivePanel panel;
    const auto play = [&](MatchSource& source, std::string_view doing) {
        if (source.games_played() == source.games_wanted()) return;
        play_with_progress(
            source, assignments, file,
            {.jobs = jobs,
             .keep_going = options.match.keep_going,
             .make_listener = listener_for({.wanted = !options.match.json && !options.match.no_tui,
                                            .kind = std::string(doing),
                                            .title = tuning.lineup().entrants()[0].name,
                                            .settings = settings,
                                            .file = file,
                                            .own_panel = [&] { return panel.next(tuning, confirmation.get()); }})});
    };
    const auto print = [&] {
        const tune::Summary summary = tune::summarise(tuning, confirmation.get());
        const std::string text = options.match.json ? tune::summary_json(summary) : tune::summary_text(summary);
        if (file != nullptr && file->is_standard_output())
            support::print_to_stderr(text);
        else
            support::print(text);
    };
    tuning.want_games(options.games ? even_games("--games", *options.games)
                                    : history.games_wanted().value_or(default_tuning_games));
    const std::optional<std::int64_t> confirm =
        options.confirm ? std::optional(even_games("--confirm", *options.confirm)) : std::nullopt;
    if (history.has_new_ranges() && tuning.is_finished())
        support::complain(
            fmt::format("warning: the {} matches are played already. A larger --games tries the new ranges",
                        tuning.games_played()));
    try {
        play(tuning, "Tuning");
        tuning.require_scores();
        confirmation = history.confirmation();
        confirmation->want_games(
            confirm.value_or(std::max(confirmation->label().games, default_confirmation_games(tuning.games_played()))));
        play(*confirmation, "Confirming");
    } catch (...) {
        if (stop_signal() == 0) throw;
        print();
        support::complain(fmt::format("stopped {}{}", confirmation ? "in the confirmation" : "while tuning",
                                      file != nullptr ? "; --resume plays the rest" : ""));
        throw Interrupted();
    }
    print();
}

} // namespace

ExitStatus run_tune(const TuneOptions& options) {
    const MatchOptions& match = options.match;
    const Game& game = find_game(match.game);
    tune::Parameters parameters = parameters_from(options, game);
    const MatchSizes players = players_from(options, game.rules);
    const tune::Objective objective = objective_from(options, game.rules, players);
    if (options.resume && !options.out) throw support::BadInput("--resume needs --out FILE");
    worlds::Setup setup = setup_from(game.rules, match);
    const std::vector<std::string> names = setup.names;
    setup = sized_setup(game.rules, setup, players);
    const AssignmentRunner::Files files{match.log_dir, match.record, keep_from({.match = match, .keep = options.keep})};
    if (files.keep == Keep::losses) throw support::BadInput("in tuning, --keep takes all or faults");
    const Runner::Options runner_options = rating_options_from(game.rules, match, options.out);
    const int jobs = jobs_from(options.jobs, Match(game.rules, setup), runner_options.limits, !match.log_dir.empty());

    Runner runner(game, runner_options);
    BatchIdentity identity{runner,
                           setup,
                           {.players = players, .seed = setup.seed},
                           prepare_entrants(runner.bot_context(), match.bots, names)};
    std::optional<ResultsFile> file;
    if (options.out && !file.emplace(*options.out).empty() && !options.resume)
        throw support::BadInput("{} is not empty. Go on with its tuning by --resume, or name another file",
                                *options.out);

    const worlds::referee::Contest* const contest = worlds::referee::contest_of(game.rules);
    const tune::Lineup lineup(std::move(parameters), identity.entrants, players,
                              contest != nullptr ? contest->files.size() : 0);
    tune::History history(lineup, objective, identity, file ? &*file : nullptr, match.seed.has_value());
    if (may_lack_scores(game.rules)) history.tuning().doubt_scores();
    tune_and_print(history, AssignmentRunner(runner, identity.setup, files), file ? &*file : nullptr, options, jobs,
                   settings_text(runner.conditions(identity.setup)) +
                       fmt::format(" · by {}", tune::name_of(objective)));
    return ExitStatus::done;
}

} // namespace arena
