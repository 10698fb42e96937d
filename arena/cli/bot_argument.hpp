#pragma once

#include "arena/process/launch.hpp"
#include "worlds/rules.hpp"

namespace arena {

/// How a BOT argument is started. A folder's `build` is run here. Throws BadInput if the bot cannot start.
Launch prepare_bot(const worlds::Rules& rules, const std::string& argument);

} // namespace arena
