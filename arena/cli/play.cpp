#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/games/games.hpp"
#include "arena/match/result_json.hpp"
#include "arena/printing/summary.hpp"
#include "arena/process/signals.hpp"
#include "arena/results/results_file.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/runner/running_match.hpp"
#include "arena/watch/keyboard_seat.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/output.hpp"
#include "support/paths.hpp"

#include <unistd.h>

namespace arena {
namespace {

using support::BadInput;

/// Which player is at the keyboard, if any.
std::optional<PlayerId> find_human(const Game& game, const MatchOptions& options) {
    const auto human = std::ranges::find_if(options.bots, is_human);
    if (human == options.bots.end()) return std::nullopt;
    if (std::ranges::count_if(options.bots, is_human) > 1)
        throw BadInput("@human is given more than once, but there is one keyboard");
    if (const std::string reason = why_no_keyboard_play(game); !reason.empty())
        throw BadInput("@human cannot play {}: {}", game.rules.name, reason);
    if (options.json || options.no_tui)
        throw BadInput("@human needs the display, which {} turns off", options.json ? "--json" : "--no-tui");
    if (!tui::Screen::available() || isatty(STDIN_FILENO) == 0)
        throw BadInput("@human needs a terminal that can show the display, for both input and output");
    return static_cast<PlayerId>(human - options.bots.begin());
}

std::vector<Entrant> entrants_of(const BotContext& context, std::vector<std::string> bots,
                                 std::vector<std::string> names, std::optional<PlayerId> human, bool forfeit) {
    if (!human) return prepare_entrants(context, bots, names, forfeit);
    const Entrant person(names[*human], bots[*human]);
    bots.erase(bots.begin() + *human);
    names.erase(names.begin() + *human);
    std::vector<Entrant> entrants = prepare_entrants(context, bots, names, forfeit);
    entrants.insert(entrants.begin() + *human, person);
    return entrants;
}

/// Shows a match, and the same one again for as often as the user asks.
class WatchedMatch {
public:
    WatchedMatch(Runner& runner, const PlayOptions& options, MatchRequest request)
        : runner_(&runner), options_(&options), request_(std::move(request)) {}

    WatchedMatch(const WatchedMatch&) = delete;
    WatchedMatch& operator=(const WatchedMatch&) = delete;
    ~WatchedMatch() {
        if (std::error_code ignored; !finished_replay_.empty()) std::filesystem::remove(request_.replay_path, ignored);
    }

    // These two give nothing if the user quits before the end.
    std::optional<Result> play_as(PlayerId human) try {
        RunningMatch& live = live_.emplace(*runner_, request_);
        KeyboardSeat seat(live.match(), live.seats(), human, keyboard_play_of(runner_->game()));
        Result result = live.play({&seat});
        seat.show_result();
        return result;
    } catch (const Quit&) {
        return std::nullopt;
    }

    std::optional<Result> watch() {
        const std::vector<std::string>& bots = options_->match.bots;
        const auto prepare = [&] {
            request_.entrants = prepare_entrants(runner_->bot_context(), bots, request_.setup.names);
        };
        request_.recorded_by_caller = true;
        for (double speed = options_->speed.value_or(runner_->game().make_view()->default_speed());;) {
            try {
                RunningMatch& live = live_.emplace(*runner_, request_);
                LiveDisplay display(live, *runner_, {{.speed = speed, .paused = options_->paused}, bots, prepare});
                Result result = live.play({&display});
                keep_finished_replay();
                display.show_result(result);
                return result;
            } catch (const PlayAgain& again) {
                speed = again.speed;
            } catch (const Quit&) {
                return std::nullopt;
            }
        }
    }

    std::string farewell() const {
        Result so_far = result_of(live_->match());
        for (std::size_t player = 0; player < so_far.players.size(); ++player)
            so_far.players[player].command = request_.entrants[player].command;
        return fmt::format("Quit after turn {}, so the match is not scored. Its seed was {}.\n{}", so_far.turns,
                           so_far.seed, troubles_in(so_far));
    }

private:
    /// A match that is played again is recorded beside the finished replay, and takes its place only once it has ended.
    void keep_finished_replay() {
        if (!finished_replay_.empty()) return std::filesystem::rename(request_.replay_path, finished_replay_);
        if (!std::filesystem::is_regular_file(request_.replay_path)) return;
        finished_replay_ = support::real_path(request_.replay_path);
        request_.replay_path = finished_replay_.parent_path() / fmt::format(".again-{}.replay", getpid());
    }

    Runner* runner_;
    const PlayOptions* options_;
    MatchRequest request_;
    std::optional<RunningMatch> live_;
    std::filesystem::path finished_replay_;
};

} // namespace

ExitStatus run_play(const PlayOptions& options) {
    const Game& game = find_game(options.match.game);
    const std::optional<PlayerId> human = find_human(game, options.match);
    worlds::Setup setup = setup_from(game.rules, options.match);
    require_playable_seed(game.rules, setup.seed);
    if (human) setup.single_seat_players = {*human};
    [[maybe_unused]] const Match trial(game.rules, setup); // A wrong setting is refused before any bot is built.
    const bool displayed = !options.match.json && !options.match.no_tui && tui::Screen::available();

    Runner runner(game, options.rematch_result ? rating_options_from(game.rules, options.match, options.rematch_result)
                                               : runner_options_from(game.rules, options.match));
    std::vector<Entrant> entrants =
        entrants_of(runner.bot_context(), options.match.bots, setup.names, human, options.match.keep_going);
    MatchRequest request{std::move(setup), std::move(entrants), options.match.log_dir, options.match.record};
    request.needs_true_seed = false;
    WatchedMatch watched(runner, options, request);
    std::optional<Result> result = human ? watched.play_as(*human) : displayed ? watched.watch() : runner.play(request);
    throw_if_interrupted();
    if (result && options.rematch_result) {
        runner.settle_files(*result, request.entrants);
        result->index = 0;
        ResultsFile(*options.rematch_result).append(*result);
    }
    if (result)
        support::print(options.match.json ? json::to_text(to_json(*result)) + '\n' : summary_of(*result, game.rules));
    else
        support::print(watched.farewell());
    return ExitStatus::done;
}

} // namespace arena
