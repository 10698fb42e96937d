#pragma once

#include "arena/process/launch.hpp"

namespace arena {

/// A bot that is ready to play.
struct Entrant {
    std::string name;
    std::string command; ///< The BOT argument.
    Launch launch;
};

} // namespace arena
