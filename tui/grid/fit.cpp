#include "tui/grid/board.hpp"
#include "tui/widgets/widgets.hpp"

#include <algorithm>

namespace tui::grid {
namespace {

Viewport viewport_in(const Canvas& room, const Board& board, Point dots, Point cells, Point corner) {
    const int rows = (dots.y + 1) / 2;
    return {room.part((room.width() - dots.x) / 2, (room.height() - rows) / 2, dots.x, rows).area(), dots.y, cells,
            corner, board.style.wraps ? Point{board.picture.width, board.picture.height} : Point{}};
}

} // namespace

// A piece needs whole places of the terminal. Without pieces, a whole factor is preferred too, since it keeps all cells
// the same size, unless it would leave more than a quarter of the room empty.
Viewport fit(const Canvas& room, const Board& board, Point cells, Point corner) {
    double scale = std::min(1.0 * room.width() / cells.x, 2.0 * room.height() / cells.y);
    if (const int zoom = static_cast<int>(scale); zoom >= 1 && !board.style.pieces.empty())
        scale = std::max(zoom - zoom % 2, 1);
    else if (zoom >= 0.75 * scale)
        scale = zoom;
    const auto dots = [&](int count) { return std::max(1, static_cast<int>(count * scale + 1e-6)); };
    return viewport_in(room, board, {dots(cells.x), dots(cells.y)}, cells, corner);
}

Viewport close_up(const Canvas& room, const Board& board, Point centre, int zoom) {
    const Point whole{board.picture.width, board.picture.height};
    const Point cells{std::clamp(room.width() / zoom, 1, whole.x), std::clamp(2 * room.height() / zoom, 1, whole.y)};
    const Point corner = board.style.wraps
                             ? Point{centre.x - cells.x / 2, centre.y - cells.y / 2}
                             : Point{scroll_to(centre.x, cells.x, whole.x), scroll_to(centre.y, cells.y, whole.y)};
    return viewport_in(room, board, {cells.x * zoom, cells.y * zoom}, cells, corner);
}

} // namespace tui::grid
