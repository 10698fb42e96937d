#include "arena/check/game_file.hpp"
#include "arena/check/report.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/entrant/player_names.hpp"
#include "arena/games/games.hpp"
#include "arena/process/signals.hpp"
#include "arena/runner/entrant.hpp"
#include "support/output.hpp"

#include <algorithm>

namespace arena {

ExitStatus run_check(const MatchOptions& options) {
    const Game& found = find_game(options.game);
    worlds::Rules rules = found.rules; // The check of a game file tries a change to them.
    Game game = rules.game_file ? game_of(rules) : found;
    game.bots = found.bots;
    const Runner::Options runner_options = rating_options_from(game.rules, options);
    if (std::ranges::any_of(options.bots, is_human)) refuse_human();
    const worlds::Setup given = setup_from(game.rules, options);

    Runner runner(game, runner_options);
    std::vector<check::CheckedBot> bots;
    bool passed = true;
    const auto report = [&](const check::CheckedBot& bot) {
        throw_if_interrupted();
        passed = passed && bot.diagnosis.passed();
        if (!options.json) support::print((bots.empty() ? "" : "\n") + check::text_of(bot.name, bot.diagnosis));
        bots.push_back(bot);
    };
    if (game.rules.game_file)
        std::ranges::for_each(check::check_with_referee(runner, rules, given, options.bots), report);
    else
        for (std::size_t index = 0; index < options.bots.size(); ++index)
            report({given.names[index], options.bots[index], check::diagnose(runner, given, options.bots[index])});
    if (options.json) support::print(check::json_line_of(game.rules.name, runner.limits(), bots));
    return passed ? ExitStatus::done : ExitStatus::check_failed;
}

} // namespace arena
