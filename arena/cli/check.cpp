#include "arena/check/report.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/entrant/bot_argument.hpp"
#include "arena/entrant/player_names.hpp"
#include "arena/games/games.hpp"
#include "arena/process/signals.hpp"
#include "support/output.hpp"

#include <algorithm>

namespace arena {

ExitStatus run_check(const MatchOptions& options) {
    const Game& game = find_game(options.game);
    const Runner::Options runner_options = runner_options_from(game.rules, options);
    if (std::ranges::any_of(options.bots, is_human)) refuse_human();
    const std::vector<std::string> names = name_players(options.bots, {});

    Runner runner(game, runner_options);
    std::vector<check::CheckedBot> bots;
    bool passed = true;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const check::Diagnosis diagnosis = check::diagnose(runner, options.bots[index]);
        throw_if_interrupted();
        passed = passed && diagnosis.passed();
        bots.push_back({names[index], options.bots[index], diagnosis});
        if (!options.json) support::print((index == 0 ? "" : "\n") + check::text_of(names[index], diagnosis));
    }
    if (options.json) support::print(check::json_line_of(game.rules.name, runner.limits(), bots));
    return passed ? ExitStatus::done : ExitStatus::check_failed;
}

} // namespace arena
