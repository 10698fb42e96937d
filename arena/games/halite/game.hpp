#pragma once

#include "arena/games/games.hpp"

namespace arena::halite {

Game game();
const check::Script& check_script();
std::unique_ptr<HltWriter> make_hlt_writer(const Match& start);

} // namespace arena::halite
