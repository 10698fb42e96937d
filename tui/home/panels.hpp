#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/home/lists.hpp"

#include <optional>
#include <span>

/// The frames of the home screen.
namespace tui::home {

/// A command that was run, and how that went.
struct Run {
    std::string command;
    int status = 0;
};

/// What a click can hit.
struct Target {
    Area area;
    std::optional<Section> section; ///< None for an action.
    std::optional<int> row;         ///< None for the frame round the rows.
};

/// One that is too long loses its middle, and keeps enough of its end to tell it from its neighbours.
void draw_path(Canvas line, std::string_view path, Style style);
/// Returns the inside. The frame that has the keys is lit.
Canvas draw_panel(Canvas canvas, std::string_view title, std::string_view note, bool lit);
/// The `players` get the letters and colours that they will have in the match.
void draw_lists(Canvas canvas, const Lists& lists, std::span<const std::string> players, bool has_keys,
                std::vector<Target>& targets);
/// Splits off as many rows as the whole commands take. If the room is less, only that of the cursor is whole.
void draw_actions(Canvas& canvas, std::span<const Action> actions, int cursor, bool has_keys,
                  std::vector<Target>& targets);
void draw_details(Canvas canvas, std::string_view title, std::span<const DetailLine> lines);
/// The latest last.
void draw_runs(Canvas canvas, std::span<const Run> runs);

} // namespace tui::home
