#include "tui/eight_d/roster.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::eight_d {
namespace {

using protocol::eight_d::axis_count;

constexpr int health_columns = 4;

struct Columns {
    int tag = 0;
    int coordinate = 0; ///< 0 if there is no room for coordinates.

    int note() const { return tag + 2; }
};

Columns columns_for(int width, const World& world) {
    Columns columns{.tag = static_cast<int>(world.tag_of(static_cast<SeatId>(world.bots().size()) - 1).size())};
    const int digits = static_cast<int>(fmt::formatted_size("{}", world.side() - 1));
    const int room = (width - 2 - columns.tag - health_columns - columns.note()) / axis_count;
    columns.coordinate = digits == 1 && room < 3 ? std::min(room, 1) : room > digits ? digits + 1 : 0;
    return columns;
}

void draw_row(Canvas line, const World& world, SeatId id, SeatId followed, const Columns& columns) {
    const Bot& bot = world.bots()[id];
    const Position origin = world.bots()[followed].at;
    line.write(id == followed ? "▶" : " ", strong());
    Canvas name = line.take_left(columns.tag + 1);
    name.write(world.tag_of(id), bot.alive() ? strong(player_colour(bot.team)) : Style{player_shade(bot.team)});
    if (bot.left_on) {
        const bool slain = bot.health < 0 && bot.taken;
        line.write(bot.died_by_burning() ? fmt::format("† turn {} by burning", *bot.left_on)
                   : slain               ? fmt::format("† turn {} by {}", *bot.left_on, world.tag_of(bot.taken->other))
                                         : fmt::format("dropped, turn {}", *bot.left_on),
                   has_just_died(world, bot) ? strong(colours::danger) : Style{colours::faint});
        return;
    }

    const std::optional<ZoneOutlook> zone = ZoneOutlook::of(world);
    const Safety safety = safety_of(world, bot);
    name.write_right(sign_of(safety), style_of(safety));
    Canvas note = line.take_right(columns.note());
    if (is_fresh(world, bot.dealt))
        note.write_right(world.tag_of(bot.dealt->other), strong(player_colour(world.bots()[bot.dealt->other].team)))
            .write_right("→", strong());
    else if (id != followed)
        note.write_right(fmt::to_string(distance(bot.at, origin)), {colours::faint});
    for (int axis = axis_count - 1; axis >= 0; --axis)
        line.take_right(columns.coordinate)
            .write_right(fmt::to_string(bot.at[axis]),
                         style_of(zone ? zone->safety(axis, bot.at[axis]) : Safety::safe,
                                  {bot.at[axis] == origin[axis] ? colours::bright : colours::faint}));

    const bool hurt = is_fresh(world, bot.taken) || safety == Safety::burning;
    line.write_right(bot.charged ? "!" : " ", strong(colours::danger));
    line.take_right(health_columns)
        .write_right(short_number(bot.health, health_columns), hurt ? strong(colours::danger) : Style{});
    draw_bar(line, bot.health, world.starting_health(), hurt ? colours::danger : player_colour(bot.team));
}

} // namespace

void draw_roster(Canvas canvas, const World& world, SeatId followed, Layout& layout) {
    const Columns columns = columns_for(canvas.width(), world);
    const int count = static_cast<int>(world.bots().size());
    std::string legend;
    for (int axis = 0; axis < axis_count && columns.coordinate > 0; ++axis)
        legend += fmt::format("{:>{}}", protocol::eight_d::axis_letter(axis), columns.coordinate);
    legend += fmt::format("{:>{}}", "off", columns.note());
    draw_heading(canvas.take_top(1), fmt::format("Bots {}/{}", std::ranges::count_if(world.bots(), &Bot::alive), count),
                 strong(colours::ink), legend);
    for (SeatId id = scroll_to(followed, canvas.height(), count); id < count && canvas.height() > 0; ++id) {
        layout.targets.push_back({canvas.row(0).area(), id});
        draw_row(canvas.take_top(1), world, id, followed, columns);
    }
}

} // namespace tui::eight_d
