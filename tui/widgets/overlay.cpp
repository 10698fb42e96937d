#include "tui/widgets/overlay.hpp"

#include "tui/canvas/pixels.hpp"

#include <algorithm>
#include <ranges>

namespace tui {
namespace {

/// From this width on, a cell has room for its mark's text.
constexpr int roomy_cell_columns = 5;
/// Texts beside their marks cover at most about one cell of the terminal in this many, so that the board still shows.
constexpr int cells_per_text_cell = 10;
constexpr int longest_text_columns = 24;

struct PlacedMark {
    const Snapshot::Mark* mark;
    Area dots;
    Colour colour;
    bool is_shadow = false;
};

/// Colours the upper or the lower half of a cell of the terminal. One that holds a letter is left as it is.
void paint_dot(Canvas grid, Point dot, Colour colour) {
    if (dot.x >= grid.width() || dot.y / 2 >= grid.height()) return;
    const Cell old = grid.at(dot.x, dot.y / 2);
    if (old.style.reverse || (old.glyph != ' ' && old.glyph != U'▀')) return;
    const Colour below = old.style.bg.value_or(colours::paper);
    const Colour above = old.glyph == ' ' ? below : old.style.fg;
    grid.put(dot.x, dot.y / 2, U'▀', dot.y % 2 == 0 ? Style{colour, below} : Style{above, colour});
}

void draw_mark(Canvas grid, const PlacedMark& placed) {
    const auto& [mark, dots, colour, is_shadow] = placed;
    const char32_t sign = is_shadow ? U'◇' : U'◆';
    Canvas line = grid.part(dots.x, (dots.y + (dots.height > 1 ? 1 : 0)) / 2, dots.width, 1);
    const bool has_name = line.width() > 0 && line.height() > 0 && line.at(0, 0).style.reverse && dots.height < 8;
    if (dots.height == 1 && Pixels::in_colour(grid.abilities()))
        paint_dot(grid, {dots.x, dots.y}, colour);
    else if (dots.width < roomy_cell_columns || has_name)
        line.put(dots.width - 1, 0, sign,
                 {colour, colours::paper, !is_shadow}); // A piece's letter or name is at the left.
    else
        line.write((is_shadow ? "◇" : "◆") + mark->text, {colour, colours::paper, !is_shadow});
}

void write_mark_texts(Canvas grid, const std::vector<PlacedMark>& marks) {
    std::vector<bool> taken(static_cast<std::size_t>(grid.width()) * grid.height());
    const auto take = [&](int x, int y) {
        if (Area{0, 0, grid.width(), grid.height()}.holds({x, y})) taken[y * grid.width() + x] = true;
    };
    const auto is_free = [&](int left, int y, int columns) {
        if (left < 0 || left + columns > grid.width() || y < 0 || y >= grid.height()) return false;
        for (int x = left; x < left + columns; ++x)
            if (taken[y * grid.width() + x] || grid.at(x, y).style.reverse) return false;
        return true;
    };
    for (const PlacedMark& placed : marks)
        for (int x = 0; x < placed.dots.width; ++x) take(placed.dots.x + x, placed.dots.y / 2);
    int room = grid.width() * grid.height() / cells_per_text_cell;
    for (const auto& [mark, dots, colour, is_shadow] : std::views::reverse(marks)) {
        if (room <= 0) return;
        if (mark->text.empty() || dots.width >= roomy_cell_columns) continue;
        const int columns = std::min(grid.measure(mark->text), longest_text_columns);
        const int row = dots.y / 2;
        const int left = std::min(dots.x, grid.width() - columns);
        for (const Point at :
             {Point{dots.x + dots.width, row}, {dots.x - columns, row}, {left, row - 1}, {left, row + 1}}) {
            if (!is_free(at.x, at.y, columns)) continue;
            grid.part(at.x, at.y, columns, 1).write(mark->text, {colour, colours::paper});
            for (int x = -1; x <= columns; ++x) take(at.x + x, at.y);
            room -= columns;
            break;
        }
    }
}

} // namespace

void draw_marks(Canvas canvas, const Viewport& viewport, const Snapshot& snapshot, SeatId followed) {
    std::vector<PlacedMark> marks;
    for (const Snapshot::Mark& mark : snapshot.marks) {
        const Coordinates cell = viewport.shadow_of(mark.at);
        const std::optional<Area> dots = viewport.dots_of(cell);
        // The middle of every plane is the followed bot, which would get the shadow of each mark on another plane.
        if (!dots || (cell != mark.at && cell == viewport.base && viewport.shadow_axes.count() == 6)) continue;
        marks.push_back({&mark, *dots,
                         mark.rgb ? colour_from_rgb(*mark.rgb) : player_colour(snapshot.seats[mark.seat].player),
                         cell != mark.at});
    }
    if (marks.empty()) return;
    std::ranges::stable_partition(
        marks, [&](const PlacedMark& placed) { return placed.is_shadow || placed.mark->seat != followed; });
    const Canvas grid = canvas.part(viewport.area);
    for (const PlacedMark& placed : marks) draw_mark(grid, placed);
    write_mark_texts(grid, marks);
}

void draw_cursor(Canvas canvas, const Viewport& viewport, const Coordinates& cell) {
    const std::optional<Area> dots = viewport.dots_of(cell);
    if (!dots) return;
    const Canvas grid = canvas.part(viewport.area);
    const int row = (dots->y + (dots->height - 1) / 2) / 2;
    const int outside = dots->width > roomy_cell_columns ? 0 : 1;
    constexpr Style style{colours::bright, colours::paper, true};
    grid.put(dots->x - outside, row, U'▶', style);
    grid.put(dots->x + dots->width - 1 + outside, row, U'◀', style);
}

} // namespace tui
