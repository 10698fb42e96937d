#pragma once

#include "tui/view.hpp"

/// The parts of the display that are the same for every game.
namespace tui {

/// The rows that the players panel takes, given at most `room`.
int players_rows(const Snapshot& snapshot, int room);
void draw_players(Canvas canvas, const Snapshot& snapshot);
void draw_events(Canvas canvas, const Snapshot& snapshot, const View& view);
/// What the followed seat was sent, what it answered, and its standard error.
void draw_seat(Canvas canvas, const Snapshot& snapshot, const View& view);
/// Makes a title bar of the line, and splits off the game and the turn at its left.
void draw_turn(Canvas& line, std::string_view title, Turn turn, std::optional<Turn> limit);
/// As many as fit, beside the keys for help and for quitting.
void draw_hints(Canvas line, const std::vector<HelpLine>& hints);
/// A box in the middle of the canvas.
void draw_help(Canvas canvas, std::span<const HelpLine> lines);

} // namespace tui
