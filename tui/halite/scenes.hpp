#pragma once

#include "tui/halite/looks.hpp"

namespace tui::halite {

/// The whole map, shrunk or enlarged to fit, with as much of a legend as has room. `followed` may be null.
Viewport draw_sea(Canvas canvas, const World& world, PlayerId player, const Ship* followed);
/// The cells round `centre`, across the map's edges. With `figures` they are larger, and give their amounts.
Viewport draw_close_up(Canvas canvas, const World& world, Position centre, const Ship* followed, bool figures);

} // namespace tui::halite
