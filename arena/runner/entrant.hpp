#pragma once

#include "arena/entrant/bundle.hpp"

namespace arena {

/// A bot that is ready to play.
struct Entrant {
    Entrant() = default;
    Entrant(std::string its_name, std::string its_command)
        : name(std::move(its_name)), command(std::move(its_command)) {}
    Entrant(std::string its_name, std::string its_command, Bundle prepared);

    std::string name;
    std::string command;                  ///< The BOT argument.
    Launch launch;                        ///< The bundle's, unless tuning or a forfeit has changed it.
    ParamArgument::Values params;         ///< Likewise.
    std::shared_ptr<const Bundle> bundle; ///< Null for a person.
};

/// Any BOT argument but @human. Throws BadInput if the bot cannot start.
Bundle prepare_bot(const BotContext& context, const std::string& argument);
/// Throws BadInput, listing all bots that cannot start. If they are to `forfeit`, they crash in each match instead.
std::vector<Entrant> prepare_entrants(const BotContext& context, const std::vector<std::string>& bots,
                                      const std::vector<std::string>& names, bool forfeit = false);

/// A stand-in for a bot that cannot start. It says why, and exits.
Launch forfeiting(const std::string& problem);
/// Among the files of a bot that could not be prepared.
constexpr const char* forfeit_label = "(failure to start)";

} // namespace arena
