#include "arena/cli/commands.hpp"
#include "arena/entrant/behaviour_files.hpp"
#include "arena/games/games.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/descriptor.hpp"

#include <unistd.h>

namespace arena {

ExitStatus run_bot(const BotOptions& options) {
    const auto& [game, name] = options;
    const bots::GameBots& game_bots = find_game(game).bots;
    if (is_behaviour_bot(name)) {
        play_behaviours(game_bots, name);
        return ExitStatus::done;
    }
    const std::string argument = name.starts_with('@') ? name : '@' + name;
    const bots::Bundled bot = find_bundled(game_bots, argument);
    if (const auto* play = std::get_if<bots::Bundled::Function>(&bot.program)) {
        (*play)();
        return ExitStatus::done;
    }
    Containment none;
    Launch launch = prepare_bot({game_bots, none}, argument).launch;
    std::vector<char*> arguments(launch.command.size() + 1);
    for (std::size_t index = 0; index < launch.command.size(); ++index) arguments[index] = launch.command[index].data();
    support::restore_descriptor_limit();
    execvp(arguments[0], arguments.data());
    support::throw_errno("cannot run " + launch.command[0]);
}

} // namespace arena
