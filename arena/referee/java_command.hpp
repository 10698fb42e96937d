#pragma once

#include <optional>
#include <string>
#include <vector>

namespace arena {

/// `java [OPTION...] -jar FILE ARGUMENT...`, or the same with a main class.
struct JavaCommand {
    /// Nothing for any other command, and for one with an option that changes how classes are found, or adds an agent.
    static std::optional<JavaCommand> in(const std::vector<std::string>& words);

    std::string java;
    std::vector<std::string> options;
    bool is_jar = false;
    std::string target; ///< The jar or the class.
    std::vector<std::string> arguments;
};

} // namespace arena
