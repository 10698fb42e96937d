#pragma once

#include "worlds/referee/rules.hpp"

namespace arena {

/// Whether a GAME argument is meant as the path of a game file.
bool is_game_file(std::string_view argument);
/// Throws BadInput, with the file and line.
worlds::Rules parse_game_file(std::string_view text, const std::string& path);

} // namespace arena
