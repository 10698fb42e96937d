#pragma once

#include <string>
#include <vector>

namespace arena {

/// A distinct name for each BOT argument. The first take the `given` ones. Throws BadInput.
std::vector<std::string> name_players(const std::vector<std::string>& bots, const std::vector<std::string>& given);

} // namespace arena
