#include "tui/eight_d/grids.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::eight_d {
namespace {

using protocol::eight_d::axis_letter;

constexpr int widest_cell = 14;
constexpr int tallest_cell = 5;
constexpr int plane_count = protocol::eight_d::axis_count / 2;

/// The stretch of one axis that is on the screen.
struct Ruler {
    int axis = 0;
    int first = 0;
    int count = 1;
    int pitch = 1; ///< Columns or rows from one coordinate to the next.

    int extent() const { return count * pitch; }
    int offset(int coordinate) const { return (coordinate - first) * pitch; }
};

/// All of the axis if it fits in `room` at the least pitch, and else what is round the centre.
Ruler fit(int axis, int centre, int side, int room, int least_pitch, int most_pitch) {
    const int pitch = std::clamp(room / side, least_pitch, std::max(least_pitch, most_pitch));
    const int count = std::clamp(room / pitch, 1, side);
    return {axis, scroll_to(centre, count, side), count, pitch};
}

/// A terminal's cells are tall, so two or three columns to a row look square.
std::pair<Ruler, Ruler> fit_grid(int across_axis, int down_axis, Position centre, int side, int width, int height) {
    const int rows = std::clamp(std::min(height / side, (width / side + 2) * 2 / 5), 1, tallest_cell);
    return {fit(across_axis, centre[across_axis], side, width, side > 100 ? 4 : 2, std::min(3 * rows + 2, widest_cell)),
            fit(down_axis, centre[down_axis], side, height, rows, rows)};
}

int digits(int side) { return static_cast<int>(fmt::formatted_size("{}", side - 1)); }

Style coordinate_style(const World& world, int axis, int coordinate, Position followed) {
    const std::optional<ZoneOutlook> zone = ZoneOutlook::of(world);
    return style_of(zone ? zone->safety(axis, coordinate) : Safety::safe,
                    coordinate == followed[axis] ? strong() : Style{colours::faint});
}

/// Moves the ruler by `pan`, as far as it goes. Returns how far that was.
int shift(Ruler& ruler, int pan, int side) {
    const int moved = std::clamp(pan, -ruler.first, side - ruler.count - ruler.first);
    ruler.first += moved;
    return moved;
}

int farther(int a, int b) { return std::abs(a) > std::abs(b) ? a : b; }

/// Wide cells leave a column between them.
int cell_width(const Ruler& across) { return across.pitch >= 5 ? across.pitch - 1 : across.pitch; }

void draw_cells(Canvas canvas, const Section& section, Position origin, const Ruler& across, const Ruler& down,
                Layout& layout) {
    layout.viewports.push_back({.area = {canvas.area().x, canvas.area().y, across.extent(), down.extent()},
                                .dot_rows = 2 * down.extent(),
                                .shown = {across.count, down.count},
                                .corner = {across.first, down.first},
                                .base = origin.coordinates(),
                                .axes = {across.axis, down.axis},
                                .gap = across.pitch - cell_width(across),
                                .shadow_axes = section.fixed_axes()});
    for (int y = down.first; y < down.first + down.count; ++y)
        for (int x = across.first; x < across.first + across.count; ++x)
            section.draw_cell(canvas.part(across.offset(x), down.offset(y), cell_width(across), down.pitch),
                              origin.with(across.axis, x).with(down.axis, y));
}

/// "I0 I1 I2", or only the numbers where that would not fit.
void label_columns(Canvas line, const Ruler& ruler, int width, const World& world, Position followed) {
    const int side = world.side();
    const bool lettered = ruler.pitch > digits(side) + 1;
    const int every = ruler.pitch > digits(side) ? 1 : 2;
    for (int x = ruler.first; x < ruler.first + ruler.count; ++x) {
        if ((x - followed[ruler.axis]) % every != 0) continue;
        line.part(ruler.offset(x), 0, std::max(width, digits(side)), 1)
            .write_centred(lettered ? fmt::format("{}{}", axis_letter(ruler.axis), x) : fmt::to_string(x),
                           coordinate_style(world, ruler.axis, x, followed));
    }
}

void label_rows(Canvas margin, const Ruler& ruler, int height, const World& world, Position followed) {
    for (int y = ruler.first; y < ruler.first + ruler.count; ++y)
        margin.row(ruler.offset(y) + (height - 1) / 2)
            .write(fmt::format("{}{}", axis_letter(ruler.axis), y), coordinate_style(world, ruler.axis, y, followed));
}

Canvas centred(const Canvas& canvas, int width, int height) {
    return canvas.part(std::max(0, canvas.width() - width) / 2, std::max(0, canvas.height() - height) / 2, width,
                       height);
}

} // namespace

void draw_planes(Canvas canvas, const World& world, Camera& camera, Layout& layout) {
    const Position at = world.bots()[camera.followed].at;
    const int side = world.side();
    const int margin = digits(side) + 2;
    const int columns = canvas.width() > 7 * canvas.height() ? plane_count : 2;
    const int width = (canvas.width() + 2) / columns;
    // Each plane's share includes a row and a column that set it apart from the next.
    const int height = (canvas.height() + 1) / (plane_count / columns);
    const Camera asked = camera;
    camera.pan_across = camera.pan_down = 0;

    for (int plane = 0; plane < plane_count; ++plane) {
        const std::array axes{2 * plane, 2 * plane + 1};
        auto [across, down] =
            fit_grid(axes[0], axes[1], at, side, width - margin - 1, std::max(height - 2, std::min(3, height - 1)));
        camera.pan_across = farther(camera.pan_across, shift(across, asked.pan_across, side));
        camera.pan_down = farther(camera.pan_down, shift(down, asked.pan_down, side));

        const Canvas share = canvas.part(plane % columns * width, plane / columns * height, width - 1,
                                         std::max(height - 1, 1 + down.extent()));
        Canvas grid = centred(share, margin + across.extent(), 1 + down.extent());
        Canvas top = grid.take_top(1);
        Canvas corner = top.take_left(margin);
        if (across.pitch <= digits(side) + 1) corner.write(fmt::format("{}→", axis_letter(axes[0])), {colours::faint});
        label_columns(top, across, cell_width(across), world, at);
        label_rows(grid.take_left(margin), down, down.pitch, world, at);
        draw_cells(grid, Section(world, camera.followed, axes), at, across, down, layout);
    }
}

void draw_slice(Canvas canvas, const World& world, Camera& camera, Layout& layout) {
    const Position at = world.bots()[camera.followed].at;
    const int side = world.side();
    const auto& axes = camera.slice_axes;
    const int margin = digits(side) + 2;
    const int width = canvas.width() - 2 * margin + 1;
    const int height = canvas.height() - 1;

    // Three small grids each way hold the followed bot's neighbours; more are shown if they fit at that size.
    const int least_cells = std::min(side, 3);
    const bool whole = side * (2 * side + 1) <= width && side * (side + 1) <= height;
    const int grids = whole ? side : least_cells;
    auto [across, down] =
        fit_grid(axes[0], axes[1], at, side, std::max(width / grids - (whole && side > 3 ? 1 : 2), 2 * least_cells),
                 std::max(height / grids - 1, least_cells));
    // Grids stand further apart than their cells do, as far as there is room.
    Ruler outer_across = fit(axes[2], at[axes[2]], side, width, across.extent() + 1, across.extent() + 3);
    Ruler outer_down = fit(axes[3], at[axes[3]], side, height, down.extent() + 1, down.extent() + 1);
    camera.pan_across = shift(outer_across, camera.pan_across, side);
    camera.pan_down = shift(outer_down, camera.pan_down, side);

    canvas = centred(canvas, 2 * margin + outer_across.extent() - 1, 1 + outer_down.extent());
    Canvas outer_margin = canvas.take_left(margin);
    Canvas inner_margin = canvas.take_left(margin);
    outer_margin.take_top(2);
    inner_margin.take_top(2);
    label_rows(outer_margin, outer_down, down.extent(), world, at);
    label_columns(canvas.take_top(1), outer_across, across.extent(), world, at);
    const Canvas inner_top = canvas.take_top(1);

    const Section section(world, camera.followed, axes);
    for (int x = 0; x < outer_across.count; ++x)
        label_columns(inner_top.part(x * outer_across.pitch, 0, across.extent(), 1), across, cell_width(across), world,
                      at);
    for (int y = 0; y < outer_down.count; ++y) {
        label_rows(inner_margin.part(0, y * outer_down.pitch, margin, down.extent()), down, down.pitch, world, at);
        for (int x = 0; x < outer_across.count; ++x)
            draw_cells(canvas.part(x * outer_across.pitch, y * outer_down.pitch, across.extent(), down.extent()),
                       section, at.with(axes[2], outer_across.first + x).with(axes[3], outer_down.first + y), across,
                       down, layout);
    }
}

} // namespace tui::eight_d
