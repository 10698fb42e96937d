#pragma once

#include "arena/league/league_folder.hpp"

namespace arena {

struct Published {
    std::size_t bots = 0;
    std::size_t replays = 0;
    std::size_t new_replays = 0; ///< Those of them whose pages had to be made.
    std::size_t removed = 0;
};

/// Writes the league's site to a folder, whose path starts where the user is. A replay that cannot be played is left
/// out with a warning. Throws BadInput.
Published publish(const LeagueFolder& league, const std::string& out, bool with_stderr);

} // namespace arena
