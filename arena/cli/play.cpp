#include "arena/cli/commands.hpp"
#include "arena/cli/output.hpp"
#include "arena/cli/preparation.hpp"
#include "arena/cli/summary.hpp"
#include "arena/games.hpp"
#include "arena/json.hpp"
#include "arena/match/live_display.hpp"
#include "arena/match/process_match.hpp"
#include "arena/process/signals.hpp"

namespace arena {
namespace {

/// Nothing if the user quits before the end.
std::optional<Result> play_on_display(ProcessMatch& live, const Game& game, const PlayOptions& options) {
    std::unique_ptr<tui::View> view = game.make_view();
    const tui::Controls controls{.speed = options.speed.value_or(view->default_speed()), .paused = options.paused};
    LiveDisplay display(live.match(), live.seats(), std::move(view), controls);
    try {
        Result result = live.play({&display});
        display.show_result();
        return result;
    } catch (const Quit&) {
        return std::nullopt;
    }
}

} // namespace

ExitStatus run_play(const PlayOptions& options) {
    const Game& game = find_game(options.match.game);
    Match match(game.rules, setup_from(game.rules, options.match));
    const Limits limits = limits_from(game.rules, options.match);
    const bool displayed = !options.match.json && !options.match.no_tui && tui::Screen::available();

    const Keeper keeper;
    catch_signals();
    std::vector<Entrant> entrants = prepare_entrants(game.rules, options.match.bots, match.setup().names);
    ProcessMatch live(std::move(match), std::move(entrants), limits, options.match.log_dir, options.match.record);
    const std::optional<Result> result = displayed ? play_on_display(live, game, options) : live.play();
    throw_if_interrupted();
    if (result)
        print(options.match.json ? to_text(to_json(*result)) + '\n' : summary_of(*result));
    else
        print(fmt::format("Quit after turn {}, so the match is not scored. Its seed was {}.\n",
                          live.match().world().progress().turns_played, live.match().setup().seed));
    return ExitStatus::done;
}

} // namespace arena
