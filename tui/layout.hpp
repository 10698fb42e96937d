#pragma once

#include "tui/canvas/canvas.hpp"
#include "worlds/report.hpp"

namespace tui {

using worlds::Coordinates;

/// A grid of a world's cells, as it lies on the screen. Heights are in dots, two to a row.
struct Viewport {
    Area area;
    int dot_rows = 0;
    Point shown;                              ///< How many cells it spans.
    Point corner;                             ///< The first of them.
    Point wrap;                               ///< The size of a world whose edges wrap, and otherwise 0.
    Coordinates base = Coordinates::of(0, 0); ///< Has the coordinates that are the same all over the grid.
    std::array<int, 2> axes{0, 1};            ///< Across and down.
    int gap = 0;                              ///< Columns at the right of each cell that are left blank.

    /// Those under a place of the screen: several where the grid is shrunk, and none outside it.
    std::vector<Coordinates> cells_at(Point point) const;
    /// From the corner of `area`. Nothing if the cell is not shown.
    std::optional<Area> dots_of(const Coordinates& cell) const;
};

/// Where the last picture had things, for the mouse and for what is drawn over a view.
struct Layout {
    /// A click there follows the seat, if it has one, and goes to the turn, likewise.
    struct Target {
        Area area;
        worlds::SeatId seat = worlds::no_seat;
        std::optional<worlds::Turn> turn;
    };

    std::vector<Viewport> viewports;
    std::vector<Target> targets;
};

} // namespace tui
