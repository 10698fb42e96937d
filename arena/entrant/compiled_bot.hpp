#pragma once

#include "arena/entrant/bundle.hpp"
#include "arena/entrant/kinds.hpp"

namespace arena {

struct BuildRequest {
    MainFile main;
    Paths parts;                 ///< All that a compiler sees in a sandbox.
    std::filesystem::path place; ///< Where the user has the main file, of which a sandbox has a copy.
    bool is_whole_folder = false;
};

/// Builds a bot, unless the user's cache has what the same files, compiler and flags made. It notes those in the
/// bundle, and returns how to start the program. Throws BadInput.
Launch compile(Bundle& bundle, const BotContext& context, const BuildRequest& request);
/// The user's CFLAGS and the like, each as NAME=VALUE.
std::vector<std::string> build_variables();

} // namespace arena
