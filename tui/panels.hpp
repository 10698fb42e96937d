#pragma once

#include "tui/view.hpp"

/// The parts of the display that are the same for every game.
namespace tui {

/// The rows that the players panel takes, given at most `room`.
int players_rows(const Frame& frame, int room);
void draw_players(Canvas canvas, const Frame& frame);
void draw_events(Canvas canvas, const Frame& frame, const View& view);
/// What the followed seat was sent, what it answered, and its standard error.
void draw_seat(Canvas canvas, const Frame& frame, const View& view);
/// A box in the middle of the canvas.
void draw_help(Canvas canvas, std::span<const HelpLine> lines);

} // namespace tui
