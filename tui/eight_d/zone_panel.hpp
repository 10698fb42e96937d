#pragma once

#include "tui/canvas/canvas.hpp"
#include "worlds/eight_d/zone_outlook.hpp"

namespace tui::eight_d {

using worlds::eight_d::Safety;
using worlds::eight_d::ZoneOutlook;

/// "▲" for what burns, "△" for what is next, and nothing for what is safe.
std::string_view sign_of(Safety safety);
/// Red for what burns and yellow for what is next. What is safe keeps its `usual` style, and the others its boldness.
Style style_of(Safety safety, Style usual = {});

/// Gives a cell that has been drawn the background of its safety, and if asked the sign, where that hides no text.
void mark_cell(Canvas cell, Safety safety, bool with_sign);
/// What the two signs mean, at the right of the line.
void draw_zone_legend(Canvas& line);
/// One line: the safe coordinates, and the next closing.
void draw_zone_line(Canvas line, const ZoneOutlook& zone);
/// Takes its rows from the top: that line in a small canvas, and a bar for each axis in a large one.
void draw_zone_panel(Canvas& canvas, const ZoneOutlook& zone, const std::vector<worlds::eight_d::Bot>& bots);

} // namespace tui::eight_d
