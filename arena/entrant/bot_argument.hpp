#pragma once

#include "arena/entrant/entrant.hpp"

namespace arena {

/// The bot that `@NAME` stands for. Throws BadInput if the game has none of that name.
bots::Bundled find_bundled(const bots::GameBots& game, const std::string& argument);
/// Runs this very binary with these arguments.
Launch launch_self(std::vector<std::string> arguments);
/// Whether a BOT argument stands for the keyboard.
bool is_human(std::string_view argument);
/// Throws BadInput, for any place but the one where a person can play.
[[noreturn]] void refuse_human();
/// How a BOT argument is started. A folder's `build` is run here. Throws BadInput if the bot cannot start.
Launch prepare_bot(const BotContext& context, const std::string& argument);

} // namespace arena
