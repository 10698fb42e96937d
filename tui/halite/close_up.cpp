#include "tui/halite/scenes.hpp"

#include "tui/widgets/widgets.hpp"

#include <algorithm>

namespace tui::halite {
namespace {

using protocol::halite::Direction;

constexpr Halite bright_sea = 650; ///< From here on, figures are dark.

char32_t course_of(const Ship& ship) {
    if (ship.activity != Ship::Activity::moving) return ship.inspired ? '*' : ' ';
    return ship.heading == Direction::north   ? U'↑'
           : ship.heading == Direction::south ? U'↓'
           : ship.heading == Direction::east  ? U'→'
                                              : U'←';
}

/// A window on the map, in which a cell is a block of the terminal's: 2 by 1, or 4 by 2 with figures.
class Blocks {
public:
    Blocks(Canvas canvas, const World& world, Position corner, int columns)
        : canvas_(canvas), world_(&world), corner_(corner), columns_(columns), rows_(columns / 2),
          rich_(Pixels::in_colour(canvas.abilities())) {}

    void draw(const Ship* followed) const {
        for (int y = 0; y < canvas_.height() / rows_; ++y)
            for (int x = 0; x < canvas_.width() / columns_; ++x)
                draw_water(world_->map().wrapped(corner_.x + x, corner_.y + y));
        for (const auto& wreck : world_->wrecks()) {
            const Pixel pixel = wreck_pixel(*world_, wreck);
            block(wreck.at).row(0).fill(pixel.sign, {colours::bright, pixel.colour, true});
        }
        for (PlayerId id = 0; id < std::ssize(world_->players()); ++id)
            for (const Ship& ship : world_->players()[id].ships) draw_ship(id, ship, &ship == followed);
    }

private:
    Canvas block(Position at) const {
        const Position cell = world_->map().wrapped(at.x - corner_.x, at.y - corner_.y);
        return canvas_.part(cell.x * columns_, cell.y * rows_, columns_, rows_);
    }

    void draw_water(Position at) const {
        Canvas cell = block(at);
        if (const PlayerId owner = world_->structure_at(at); owner != worlds::halite::nobody)
            return cell.fill(structure_sign(*world_, at), solid(player_colour(owner)));
        const Halite amount = world_->halite_at(at);
        const Pixel pixel = heat(amount);
        if (rich_) cell.fill(' ', {.bg = pixel.colour});
        if (rows_ > 1) {
            const Colour ink = !rich_ ? pixel.colour : amount >= bright_sea ? colours::paper : colours::ink;
            cell.take_bottom(1).write_right(short_number(amount, 3), {ink});
        } else if (!rich_) {
            cell.put(0, 0, pixel.sign, {pixel.colour});
        }
    }

    void draw_ship(PlayerId owner, const Ship& ship, bool followed) const {
        constexpr std::u32string_view gauge = U" ▁▂▃▄▅▆▇█";
        const char32_t load = gauge[ship.cargo * (gauge.size() - 1) / protocol::halite::ship_capacity];
        const Pixel pixel = ship_pixel(owner, ship);
        const Canvas deck = block(ship.at).row(0);
        const Colour colour = followed ? colours::bright : player_colour(owner);
        const Style hull = followed || rich_ ? solid(colour) : Style{colour, colours::paper, true};
        const Style hold{colour, rich_ ? colours::rule : colours::paper};
        deck.fill(' ', hull);
        deck.put(0, 0, pixel.sign, hull);
        if (rows_ > 1) deck.put(1, 0, course_of(ship), hull);
        deck.part(columns_ / 2, 0, columns_ / 2, 1).fill(load, hold);
    }

    Canvas canvas_;
    const World* world_;
    Position corner_;
    int columns_;
    int rows_;
    bool rich_;
};

} // namespace

Viewport draw_close_up(Canvas canvas, const World& world, Position centre, const Ship* followed, bool figures) {
    const int columns = figures ? 4 : 2;
    const Torus shown{std::min(canvas.width() / columns, world.map().width),
                      std::min(canvas.height() / (columns / 2), world.map().height)};
    const Position corner = world.map().wrapped(centre.x - shown.width / 2, centre.y - shown.height / 2);
    const int width = shown.width * columns;
    canvas = canvas.part((canvas.width() - width) / 2, 0, width, shown.height * columns / 2);
    Blocks(canvas, world, corner, columns).draw(followed);
    return {canvas.area(),
            2 * canvas.height(),
            {shown.width, shown.height},
            {corner.x, corner.y},
            {world.map().width, world.map().height}};
}

} // namespace tui::halite
