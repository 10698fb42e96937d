#include "arena/cli/behaviour_files.hpp"
#include "arena/cli/bot_argument.hpp"
#include "arena/cli/commands.hpp"
#include "arena/games.hpp"
#include "arena/process/descriptor.hpp"

#include <unistd.h>

namespace arena {

ExitStatus run_bot(const BotOptions& options) {
    const auto& [game, name] = options;
    const worlds::Rules& rules = find_game(game).rules;
    if (is_behaviour_bot(name)) {
        play_behaviours(rules.name, name);
        return ExitStatus::done;
    }
    const std::string argument = name.starts_with('@') ? name : '@' + name;
    const bots::Bundled bot = find_bundled(rules, argument);
    if (const auto* play = std::get_if<bots::Bundled::Function>(&bot.program)) {
        (*play)();
        return ExitStatus::done;
    }
    Launch launch = prepare_bot(rules, argument);
    std::vector<char*> arguments(launch.command.size() + 1);
    for (std::size_t index = 0; index < launch.command.size(); ++index) arguments[index] = launch.command[index].data();
    restore_descriptor_limit();
    execvp(arguments[0], arguments.data());
    throw_errno("cannot run " + launch.command[0]);
}

} // namespace arena
