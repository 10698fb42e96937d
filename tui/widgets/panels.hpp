#pragma once

#include "tui/view.hpp"

/// The parts of the display that are the same for every game.
namespace tui {

constexpr int pane_label_columns = 5;

/// The rows that the players panel takes, given at most `room`.
int players_rows(const Snapshot& snapshot, int room);
void draw_players(Canvas canvas, const Snapshot& snapshot, Layout& layout);
void draw_events(Canvas canvas, const Snapshot& snapshot, const View& view, Layout& layout);
/// What the followed seat was sent and what it answered. Unless the log has a panel of its own, its end comes below.
void draw_seat(Canvas canvas, const Snapshot& snapshot, const View& view, bool with_log);
/// The end of a seat's standard error, less the last `scroll` rows. The margin has the turns, or else the `label`.
/// Returns how far it could be scrolled.
int draw_log(Canvas canvas, const Snapshot::Seat& seat, int scroll, std::string_view label = {});
/// Makes a title bar of the line, and splits off the game and the turn at its left.
void draw_turn(Canvas& line, std::string_view title, Turn turn, std::optional<Turn> limit);
/// As many as fit, beside the keys for help and for quitting.
void draw_hints(Canvas line, const std::vector<HelpLine>& hints);
/// Without those two, for when `?` and `q` would be typed as text.
void draw_keys(Canvas line, const std::vector<HelpLine>& hints);
/// A box in the middle of the canvas.
void draw_help(Canvas canvas, std::span<const HelpLine> lines, std::string_view title = "Help");

} // namespace tui
