#include "tui/eight_d/steps_table.hpp"

#include <fmt/format.h>

namespace tui::eight_d {
namespace {

bool has_just_hit(const World& world, SeatId id, SeatId victim) {
    return is_fresh(world, world.bots()[id].dealt) && world.bots()[id].dealt->other == victim;
}

Style style_of_steps(const World& world, SeatId a, SeatId b, int steps) {
    if (has_just_hit(world, a, b) || has_just_hit(world, b, a)) return solid(colours::danger);
    if (world.bots()[a].team == world.bots()[b].team) return {player_shade(world.bots()[a].team)};
    if (steps <= steps_of_a_near_enemy) return strong(steps == 1 ? colours::danger : colours::warning);
    return {steps <= 2 * steps_of_a_near_enemy ? colours::ink : colours::faint};
}

} // namespace

void draw_steps_table(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed, int pitch,
                      Layout& layout) {
    const auto write_tag = [&](Canvas place, SeatId id) {
        const Colour colour = player_colour(world.bots()[id].team);
        place.write_right(world.tag_of(id), id == followed ? solid(colour) : strong(colour));
        layout.targets.push_back(
            {canvas.part(place.area().x - canvas.area().x, place.area().y - canvas.area().y, pitch, 1).area(), id});
    };
    for (int row = 0; row < std::ssize(ids); ++row) {
        write_tag(canvas.part((row + 1) * pitch, 0, pitch, 1), ids[row]);
        write_tag(canvas.part(0, row + 1, pitch, 1), ids[row]);
        for (int column = 0; column < std::ssize(ids); ++column) {
            const int steps = distance(world.bots()[ids[row]].at, world.bots()[ids[column]].at);
            Canvas place = canvas.part((column + 1) * pitch, row + 1, pitch, 1);
            if (row == column)
                place.write_right("·", {colours::rule});
            else
                place.write_right(fmt::format("{:2}", steps), style_of_steps(world, ids[row], ids[column], steps));
        }
    }
}

} // namespace tui::eight_d
