#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bots {

/// A bot that lives inside the binary.
struct Bundled {
    std::string_view game;
    std::string_view name;
    std::string_view summary;
    /// The program and arguments that run it on standard input and output. The program is looked up on the PATH.
    std::vector<std::string> command;
};

/// Weakest first.
std::vector<Bundled> bundled(std::string_view game);

} // namespace bots
