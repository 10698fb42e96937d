#include "arena/cli/commands.hpp"
#include "arena/cli/output.hpp"
#include "arena/cli/preparation.hpp"
#include "arena/cli/summary.hpp"
#include "arena/games.hpp"
#include "arena/json.hpp"
#include "arena/match/process_match.hpp"
#include "arena/process/signals.hpp"

namespace arena {

ExitStatus run_play(const PlayOptions& options) {
    const Game& game = find_game(options.match.game);
    Match match(game.rules, setup_from(game.rules, options.match));
    const Limits limits = limits_from(game.rules, options.match);

    const Keeper keeper;
    catch_signals();
    std::vector<Entrant> entrants = prepare_entrants(game.rules, options.match.bots, match.setup().names);
    ProcessMatch live(std::move(match), std::move(entrants), limits, options.match.log_dir);
    const Result result = live.play();
    throw_if_interrupted();
    print(options.match.json ? to_text(to_json(result)) + '\n' : summary_of(result));
    return ExitStatus::done;
}

} // namespace arena
