#pragma once

#include <string>
#include <vector>

namespace arena {

struct NamedCommand {
    std::string name;
    std::string command;
};

/// Lines that give the command of each bot whose name does not tell which it is: one that is numbered, or is just the
/// first word of a shell command. They begin with an empty line, or are empty.
std::string key_to_names(const std::vector<NamedCommand>& bots);

} // namespace arena
