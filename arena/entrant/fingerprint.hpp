#pragma once

#include "arena/entrant/entrant.hpp"

namespace arena {

/// A hash of the bot's program: its file, or the program files in its folder or among the words of its command.
/// Other files are left out, because bots write logs and builds seldom give the same bytes twice.
std::string fingerprint_of(const Entrant& entrant);

} // namespace arena
