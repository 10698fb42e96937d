#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace arena {

class Supervision;

/// How to start a program.
struct Launch {
    std::vector<std::string> command;     ///< The first word is looked up on the PATH.
    std::string folder;                   ///< Empty: the arena's.
    std::vector<std::string> environment; ///< NAME=VALUE, on top of the arena's.
    std::vector<std::string> reads;       ///< Files and folders that it needs, which a sandbox must let it read.
    /// If it is set, each run of the program goes through what it returns.
    std::function<std::unique_ptr<Supervision>(const Launch& program)> supervise;
};

/// The path of the running arena.
const std::string& own_binary();

} // namespace arena
