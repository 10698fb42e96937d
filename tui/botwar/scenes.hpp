#pragma once

#include "tui/botwar/looks.hpp"
#include "tui/view.hpp"

/// Three ways to draw the board. `seen` is the followed bot's view, as it would be sent now.
namespace tui::botwar {

void draw_board(Canvas canvas, const World& world, const Bot& followed);
void draw_close_up(Canvas canvas, const World& world, const Bot& followed, std::string_view seen, Offset pan);
void draw_sight(Canvas canvas, const World& world, const Bot& followed, std::string_view seen);
/// Two columns. `floor` is what lies under the tile.
void draw_cell(Canvas cell, Tile tile, Pixel floor, bool followed);
std::vector<HelpLine> legend();
void draw_legend(Canvas line);

} // namespace tui::botwar
