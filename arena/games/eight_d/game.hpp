#pragma once

#include "arena/games/games.hpp"

namespace arena::eight_d {

Game game();
const check::Script& check_script();

} // namespace arena::eight_d
