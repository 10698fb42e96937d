// Kaggle's simulations. The rules are those of the user's `kaggle_environments`, and the adapter in bots/kaggle makes
// a referee of the `arena` protocol of them, and a program of an agent in Python.

#pragma once

#include "arena/games/games.hpp"

#include <filesystem>

namespace arena::kaggle {

/// Whether a GAME argument is `kaggle:NAME`.
bool is_environment(std::string_view argument);
/// Asks the package, once for each environment. Throws BadInput if it is missing or does not fit.
const Game& game(std::string_view argument);

/// The package's HTML player, with the episode whose `toJSON()` is `record`. Throws BadInput.
std::string html_player(std::string_view argument, std::string_view record);
/// A league cannot hold a copy of the package, so it notes in `file` which one it began with. Throws BadInput if the
/// game's is another.
void hold_to_package(const Game& game, const std::filesystem::path& file, bool is_new);

} // namespace arena::kaggle
