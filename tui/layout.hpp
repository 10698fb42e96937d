#pragma once

#include "tui/canvas/canvas.hpp"
#include "worlds/exchange_report.hpp"

#include <algorithm>
#include <bitset>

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
    std::bitset<8> shadow_axes;               ///< Along these, marks that are off the grid cast a shadow on it.

    Point wrapped(Point cell) const { return {wrapped(cell.x, wrap.x), wrapped(cell.y, wrap.y)}; }
    /// How many cells it lies from the corner. Nothing if it is not shown.
    std::optional<Point> place_of(std::int64_t x, std::int64_t y) const {
        const Point place{wrapped(x - corner.x, wrap.x), wrapped(y - corner.y, wrap.y)};
        return Area{0, 0, shown.x, shown.y}.holds(place) ? std::optional(place) : std::nullopt;
    }
    /// Those under a place of the screen: several where the grid is shrunk, and none outside it.
    std::vector<Coordinates> cells_at(Point point) const;
    /// From the corner of `area`. Nothing if the cell is not shown.
    std::optional<Area> dots_of(const Coordinates& cell) const;
    /// Where the cell's shadow falls, if it is off the grid only along axes that cast one.
    Coordinates shadow_of(Coordinates cell) const;

private:
    static int wrapped(std::int64_t coordinate, int size) {
        if (coordinate >= 0 && coordinate < size) return static_cast<int>(coordinate);
        return static_cast<int>(size == 0 ? std::clamp<std::int64_t>(coordinate, -1, INT32_MAX)
                                          : (coordinate % size + size) % size);
    }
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
