#pragma once

#include "arena/games/games.hpp"

namespace arena::halite {

Game game();
const check::Script& check_script();

} // namespace arena::halite
