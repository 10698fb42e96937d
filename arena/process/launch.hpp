#pragma once

#include <memory>
#include <string>
#include <vector>

namespace arena {

struct Confinement;

/// How to start a program.
struct Launch {
    std::vector<std::string> command;     ///< The first word is looked up on the PATH.
    std::string folder;                   ///< Empty: the arena's.
    std::vector<std::string> environment; ///< NAME=VALUE, on top of the arena's.
    std::vector<std::string> reads;       ///< Files and folders that it needs, which a sandbox must let it read.
    std::shared_ptr<const Confinement> confinement; ///< With one, it runs under a warden.
};

/// The path of the running arena.
const std::string& own_binary();

} // namespace arena
