#pragma once

#include "tui/botwar/looks.hpp"
#include "tui/view.hpp"

/// Three ways to draw the board. `seen` is the followed bot's view, as it would be sent now.
namespace tui::botwar {

Viewport draw_board(Canvas canvas, const World& world, const Bot& followed);
Viewport draw_close_up(Canvas canvas, const World& world, const Bot& followed, std::string_view seen, Offset pan);
Viewport draw_sight(Canvas canvas, const World& world, const Bot& followed, std::string_view seen);
/// Two columns. `floor` is what lies under the tile.
void draw_cell(Canvas cell, Tile tile, Pixel floor, bool followed);
std::vector<HelpLine> legend();
void draw_legend(Canvas line);
/// Every sign of the board, a row each. Given more than `narrow_legend_columns`, it says what things are worth.
void draw_tall_legend(Canvas column, PlayerId player);
constexpr int narrow_legend_columns = 11;
constexpr int wide_legend_columns = 18;

} // namespace tui::botwar
