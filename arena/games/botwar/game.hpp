#pragma once

#include "arena/games/games.hpp"

namespace arena::botwar {

Game game();
const check::Script& check_script();

} // namespace arena::botwar
