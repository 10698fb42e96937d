// What views and pages draw with. Hand a function the part of a `Canvas` that it may fill. This file has the small
// pieces, such as bars and headings; panels.hpp has the panels that every game shares, timeline.hpp the timeline of a
// replay, and prompt.hpp a line to type in.

#pragma once

#include "tui/canvas/canvas.hpp"

#include <span>

namespace tui {

/// A rule along the top row, with a title at its left and a note at its right.
void draw_heading(Canvas canvas, std::string_view title, Style style = strong(colours::ink),
                  std::string_view note = {});
/// Clears the canvas and draws a border round it. Returns the inside.
Canvas draw_box(Canvas canvas, Colour colour);
/// Draws a rounded frame. Returns its inside together with its top row, which is left for a heading.
Canvas draw_frame(Canvas canvas);
/// One that is too long loses its middle, since names that are alike differ at the end.
void draw_name(Canvas line, std::string_view name, Style style);
/// Line by line. A long one is wrapped, unless it is a row of a grid, and those that have no room are counted.
void draw_message(Canvas canvas, std::string_view text, Style style);

/// Any value above 0 shows.
void draw_bar(Canvas canvas, double share, Colour colour);
void draw_bar(Canvas canvas, std::int64_t value, std::int64_t full, Colour colour);
/// A thin line along one row, on a scale from 0 to `full`.
void draw_sparkline(Canvas canvas, std::span<const double> values, double full, Colour colour);

/// At most `columns` wide if there are four or more: 1234, 12k, 3M.
std::string short_number(std::int64_t number, int columns);
/// "0.25 ms", "12 ms"
std::string time_text(double milliseconds);
/// The first of `shown` items out of `count`, such that `centre` is as near their middle as it can be.
int scroll_to(int centre, int shown, int count);

} // namespace tui
