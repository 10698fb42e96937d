#pragma once

#include "arena/games/games.hpp"
#include "support/json.hpp"

/// What `arena games` prints.
namespace arena {

std::string overview_of_games();
std::string description_of(const Game& game);
json::object description_as_json(const Game& game);

} // namespace arena
