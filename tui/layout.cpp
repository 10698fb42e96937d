#include "tui/layout.hpp"

#include <algorithm>

namespace tui {
namespace {

/// The first and the last of the cells that touch the dots from `first` to `last`, along one side.
std::pair<int, int> cells_on(int first, int last, int dots, int cells) {
    constexpr int most = 8;
    const auto first_from = [&](int dot) { return (dot * cells + dots - 1) / dots; };
    const int start = std::min(first_from(first), first_from(first + 1) - 1);
    return {start, std::min(first_from(last + 1) - 1, start + most - 1)};
}

} // namespace

std::vector<Coordinates> Viewport::cells_at(Point point) const {
    const Point dot{point.x - area.x, 2 * (point.y - area.y)};
    if (!area.holds(point) || dot.y >= dot_rows) return {};
    const auto [left, right] = cells_on(dot.x, dot.x, area.width, shown.x);
    const auto [top, bottom] = cells_on(dot.y, std::min(dot.y + 1, dot_rows - 1), dot_rows, shown.y);
    std::vector<Coordinates> cells;
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            Coordinates& cell = cells.emplace_back(base);
            cell.values[axes[0]] = wrapped(corner.x + x, wrap.x);
            cell.values[axes[1]] = wrapped(corner.y + y, wrap.y);
        }
    }
    return cells;
}

std::optional<Area> Viewport::dots_of(const Coordinates& cell) const {
    if (area.width == 0 || area.height == 0) return std::nullopt;
    for (int axis = 0; axis < cell.size; ++axis)
        if (axis != axes[0] && axis != axes[1] && cell[axis] != base[axis]) return std::nullopt;
    const std::optional<Point> place = place_of(cell[axes[0]], cell[axes[1]]);
    if (!place) return std::nullopt;
    const Point first{place->x * area.width / shown.x, place->y * dot_rows / shown.y};
    const Point end{(place->x + 1) * area.width / shown.x - gap, (place->y + 1) * dot_rows / shown.y};
    return Area{first.x, first.y, std::max(end.x - first.x, 1), std::max(end.y - first.y, 1)};
}

Coordinates Viewport::shadow_of(Coordinates cell) const {
    for (int axis = 0; axis < cell.size; ++axis)
        if (shadow_axes[axis]) cell.values[axis] = base[axis];
    return cell;
}

} // namespace tui
