#include "tui/halite/scenes.hpp"

#include <algorithm>

namespace tui::halite {
namespace {

/// A dot looks at no more than this many cells each way, so that a large map costs no more than a small one.
constexpr int max_samples = 4;
constexpr Turn turns_of_flash = 3;

Halite mean_halite(const World& world, Position first, Position end) {
    Halite sum = 0;
    int count = 0;
    for (int y = first.y; y < std::clamp(end.y, first.y + 1, first.y + max_samples); ++y)
        for (int x = first.x; x < std::clamp(end.x, first.x + 1, first.x + max_samples); ++x, ++count)
            sum += world.halite_at({x, y});
    return sum / std::max(count, 1);
}

/// The map in dots, two to a cell of the terminal. Each has the mean of its cells, unless something is there.
void draw_dots(Canvas canvas, Torus dots, const World& world, PlayerId owner, const Ship* followed) {
    const Torus map = world.map();
    const bool rich = Pixels::in_colour(canvas.abilities());
    const auto dot_of = [&](Position at) {
        return Position{at.x * dots.width / map.width, at.y * dots.height / map.height};
    };
    const auto first_cell = [&](int x, int y) {
        return Position{(x * map.width + dots.width - 1) / dots.width,
                        (y * map.height + dots.height - 1) / dots.height};
    };
    Pixels pixels(dots.width, dots.height, {.rank = -1});
    const auto dot = [&](Position at, Pixel pixel) { pixels.paint(dot_of(at).x, dot_of(at).y, 1, 1, pixel); };
    const auto sign = [&](Position at, char32_t glyph, Style style) {
        canvas.put(dot_of(at).x, dot_of(at).y / 2, glyph, style);
    };
    for (int y = 0; y < dots.height; ++y)
        for (int x = 0; x < dots.width; ++x)
            pixels.paint(x, y, 1, 1, heat(mean_halite(world, first_cell(x, y), first_cell(x + 1, y + 1))));
    for (const auto& wreck : world.wrecks()) dot(wreck.at, wreck_pixel(world, wreck));
    if (followed != nullptr) dot(followed->at, {colours::bright, ' ', ship_pixel(owner, *followed).rank});
    for (PlayerId id = 0; id < std::ssize(world.players()); ++id)
        for (const Ship& ship : world.players()[id].ships) dot(ship.at, ship_pixel(id, ship));
    pixels.draw(canvas);

    // Without dots, a letter must be bold to stand out among the signs of the sea.
    for (PlayerId id = 0; !rich && id < std::ssize(world.players()); ++id)
        for (const Ship& ship : world.players()[id].ships)
            sign(ship.at, ship_pixel(id, ship).sign, strong(player_colour(id)));
    if (!rich && followed != nullptr) sign(followed->at, ship_pixel(owner, *followed).sign, solid(colours::bright));
    for (const auto& wreck : world.wrecks())
        if (world.progress().turns_played - wreck.turn < turns_of_flash)
            sign(wreck.at, U'×', {colours::bright, wreck_pixel(world, wreck).colour, true});
    for (PlayerId id = 0; id < std::ssize(world.players()); ++id) {
        const worlds::halite::Player& player = world.players()[id];
        for (const auto& dropoff : player.dropoffs)
            sign(dropoff.at, structure_sign(world, dropoff.at), solid(player_colour(id)));
        sign(player.shipyard, structure_sign(world, player.shipyard), solid(player_colour(id)));
    }
}

Canvas middle_of(const Canvas& room, int width, int height) {
    return room.part((room.width() - width) / 2, (room.height() - height) / 2, width, height);
}

} // namespace

Viewport draw_sea(Canvas canvas, const World& world, PlayerId player, const Ship* followed) {
    const Torus map = world.map();
    const double room = std::min(1.0 * canvas.width() / map.width, 2.0 * canvas.height() / map.height);
    const double scale = room >= 2 ? 2 : std::min(room, 1.0);
    const Torus dots{std::max(1, static_cast<int>(map.width * scale + 1e-6)),
                     std::max(1, static_cast<int>(map.height * scale + 1e-6))};
    const int rows = (dots.height + 1) / 2;
    if (canvas.width() >= dots.width + legend_columns + 1) {
        const int gap = std::min(canvas.width() - dots.width - legend_columns, 3);
        canvas = middle_of(canvas, dots.width + gap + legend_columns, std::max(rows, legend_rows));
        draw_legend(canvas.take_right(legend_columns), player, room < 2 && Pixels::in_colour(canvas.abilities()));
        canvas.take_right(gap);
    } else if (canvas.height() > rows) {
        draw_scale(canvas.take_bottom(1));
    }
    canvas = middle_of(canvas, dots.width, rows);
    if (room >= 2) return draw_close_up(canvas, world, {map.width / 2, map.height / 2}, followed, false);
    draw_dots(canvas, dots, world, player, followed);
    return {canvas.area(), dots.height, {map.width, map.height}};
}

} // namespace tui::halite
