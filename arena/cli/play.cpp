#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/games/games.hpp"
#include "arena/match/result_json.hpp"
#include "arena/process/signals.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/runner/running_match.hpp"
#include "arena/standings/summary.hpp"
#include "arena/watch/keyboard_seat.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/output.hpp"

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
    if (game.keyboard_play == nullptr)
        throw BadInput("@human cannot play {}: it has no keyboard play", game.rules.name);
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

/// Nothing if the user quits before the end.
template <typename Shown>
std::optional<Result> play_on(Shown& display, RunningMatch& live) {
    try {
        Result result = live.play({&display});
        display.show_result();
        return result;
    } catch (const Quit&) {
        return std::nullopt;
    }
}

std::optional<Result> play_on_display(RunningMatch& live, const Game& game, const PlayOptions& options,
                                      std::optional<PlayerId> human) {
    if (human) {
        KeyboardSeat seat(live.match(), live.seats(), *human, *game.keyboard_play);
        return play_on(seat, live);
    }
    std::unique_ptr<tui::View> view = game.make_view();
    const tui::Controls controls{.speed = options.speed.value_or(view->default_speed()), .paused = options.paused};
    LiveDisplay display(live.match(), live.seats(), std::move(view), controls);
    return play_on(display, live);
}

} // namespace

ExitStatus run_play(const PlayOptions& options) {
    const Game& game = find_game(options.match.game);
    const std::optional<PlayerId> human = find_human(game, options.match);
    worlds::Setup setup = setup_from(game.rules, options.match);
    require_playable_seed(game.rules, setup.seed);
    if (human) setup.single_seat_players = {*human};
    [[maybe_unused]] const Match trial(game.rules, setup); // A wrong setting is refused before any bot is built.
    const bool displayed = !options.match.json && !options.match.no_tui && tui::Screen::available();

    Runner runner(game, runner_options_from(game.rules, options.match));
    std::vector<Entrant> entrants =
        entrants_of(runner.bot_context(), options.match.bots, setup.names, human, options.match.keep_going);
    MatchRequest request{std::move(setup), std::move(entrants), options.match.log_dir, options.match.record};
    request.needs_true_seed = false;
    std::optional<RunningMatch> live;
    const std::optional<Result> result =
        displayed ? play_on_display(live.emplace(runner, std::move(request)), game, options, human)
                  : runner.play(std::move(request));
    throw_if_interrupted();
    if (result)
        support::print(options.match.json ? json::to_text(to_json(*result)) + '\n' : summary_of(*result, game.rules));
    else
        support::print(fmt::format("Quit after turn {}, so the match is not scored. Its seed was {}.\n",
                                   live->match().world().progress().turns_played, live->match().setup().seed));
    return ExitStatus::done;
}

} // namespace arena
