#pragma once

#include "arena/league/league_folder.hpp"

#include <optional>

namespace arena {

struct PublishOptions {
    std::string out;
    bool with_stderr = false;
    std::optional<std::string> private_folder; ///< It gets a folder for each entrant.
};

struct Published {
    std::size_t bots = 0;
    std::size_t replays = 0;
    std::size_t new_replays = 0; ///< Those of them whose pages had to be made.
    std::size_t removed = 0;
    std::size_t entrants = 0;
};

/// Writes the league's site. The folders' paths start where the user is. A replay that cannot be played is left out
/// with a warning. Throws BadInput.
Published publish(const LeagueFolder& league, const PublishOptions& options);

} // namespace arena
