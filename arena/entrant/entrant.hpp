// From a BOT argument to a program that can be started. `prepare_entrants` looks each bot over, builds it if it has to
// be built (kinds.cpp says how), and returns how to launch it. `name_players` gives the bots their names, and a
// `Program` tells one version of a bot from another.

#pragma once

#include "arena/process/launch.hpp"
#include "bots/bundled.hpp"

namespace arena {

class Containment;
class Program;

/// A bot that is ready to play.
struct Entrant {
    std::string name;
    std::string command; ///< The BOT argument.
    Launch launch;
    // For results files.
    std::string fingerprint;
    std::shared_ptr<const Program> program; ///< Null if it cannot change.
};

/// What decides how a BOT argument is started, apart from the argument.
struct BotContext {
    const bots::GameBots& game;
    Containment& containment;
    std::string scala_library; ///< For a plug-in that has none beside it. Empty: the system's.
    bool is_built = false;     ///< Then a folder's `build` is not run again.
};

/// Throws BadInput, listing all bots that cannot start. If they are to `forfeit`, they crash in each match instead.
std::vector<Entrant> prepare_entrants(const BotContext& context, const std::vector<std::string>& bots,
                                      const std::vector<std::string>& names, bool forfeit = false);

/// A stand-in for a bot that cannot start. It says why, and exits.
Launch forfeiting(const std::string& problem);

} // namespace arena
