#pragma once

#include "tui/botwar/looks.hpp"

namespace tui::botwar {

/// Where a cell of the board is on the canvas; it may be off it.
using Projection = std::function<Offset(Position)>;

/// Writes statuses, speech and energy figures beside their cells, where they cover no bot and no other label.
/// Without `detail`, mini-bots other than the followed one show no status, and only fresh, large figures are written.
void draw_labels(Canvas canvas, const World& world, const Bot& followed, const Projection& project, int cell_columns,
                 bool detail);

} // namespace tui::botwar
