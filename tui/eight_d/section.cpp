#include "tui/eight_d/section.hpp"

#include "tui/canvas/pixels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

namespace tui::eight_d {
namespace {

using worlds::eight_d::Matter;

constexpr Style air{.fg = colours::rule, .bg = Colour{234, Hue::black}};
constexpr Style rock{.fg = {240, Hue::white, true}, .bg = Colour{236, Hue::black}};

} // namespace

Section::Section(const World& world, SeatId followed, std::span<const int> free_axes)
    : world_(&world), zone_(ZoneOutlook::of(world)), followed_(followed), across_(free_axes[0]), down_(free_axes[1]) {
    for (const int axis : free_axes) fixed_axes_.reset(axis);
    for (SeatId id = 0; id < std::ssize(world.bots()); ++id) {
        const Bot& bot = world.bots()[id];
        Position projected = world.bots()[followed].at;
        for (const int axis : free_axes) projected = projected.with(axis, bot.at[axis]);
        if (bot.alive() && projected != bot.at) shadows_[projected.packed].push_back(id);
        if (bot.left_on && (id == followed || is_shown(world, bot))) fallen_[bot.at.packed] = id;
    }
}

void Section::draw_cell(Canvas canvas, Position position) const {
    draw_content(canvas, position);
    if (!zone_ || world_->occupant(position)) return;
    // A sign is for what the grid's own axes explain, and the next closing shows only when it is near.
    const auto shown = [&](Safety safety) {
        return safety == Safety::burning || zone_->is_imminent() ? safety : Safety::safe;
    };
    const Safety safety = shown(zone_->safety(position));
    const Safety own = std::max(zone_->safety(across_, position[across_]), zone_->safety(down_, position[down_]));
    mark_cell(canvas, safety, own == safety || !Pixels::in_colour(canvas.abilities()));
}

void Section::draw_content(Canvas canvas, Position position) const {
    if (const auto id = world_->occupant(position)) {
        draw_bot(canvas, *id, position);
        return;
    }
    draw_ground(canvas, position);
    const auto fallen = fallen_.find(position.packed);
    if (fallen != fallen_.end() && world_->terrain().at(position).matter == Matter::air) {
        const Bot& bot = world_->bots()[fallen->second];
        const Style style = has_just_died(*world_, bot) ? solid(colours::danger) : strong(colours::danger);
        canvas.fill(' ', style);
        canvas.row((canvas.height() - 1) / 2)
            .write_centred(fmt::format("†{}{}", world_->tag_of(fallen->second), sign_of(safety_of(*world_, bot))),
                           style);
        return;
    }
    // A label keeps its row, unless the cell has no other.
    const Matter matter = world_->terrain().at(position).matter;
    if (matter != Matter::air && matter != Matter::rock && canvas.height() > 1)
        canvas.take_top((canvas.height() + 1) / 2);
    if (matter == Matter::air && shadows_.contains(position.packed)) canvas.fill(' ', air);
    draw_shadows(canvas, position);
}

void Section::draw_ground(Canvas canvas, Position position) const {
    const worlds::eight_d::Cell cell = world_->terrain().at(position);
    const Canvas middle = canvas.row((canvas.height() - 1) / 2);
    if (cell.matter == Matter::air) {
        canvas.fill(' ', air);
        middle.write_centred("·", air);
        return;
    }
    canvas.fill(U'░', rock);
    const bool wide = canvas.width() >= static_cast<int>(cell.label.size());
    if (cell.matter == Matter::health_bonus) middle.write_centred(wide ? cell.label : "+H", strong(colours::good));
    if (cell.matter == Matter::damage_bonus) middle.write_centred(wide ? cell.label : "+D", strong(colours::danger));
    if (cell.matter != Matter::labelled) return;
    canvas.fill(U'▒', {cell.team ? player_shade(*cell.team) : colours::faint});
    // Four bytes are the most that one column takes.
    if (canvas.width() > 2)
        middle.write_centred(cell.label.substr(0, 4UL * canvas.width()),
                             strong(cell.team ? player_colour(*cell.team) : colours::bright));
}

void Section::draw_bot(Canvas canvas, SeatId id, Position position) const {
    const Bot& bot = world_->bots()[id];
    const bool hurt = is_fresh(*world_, bot.taken);
    const bool strikes = is_fresh(*world_, bot.dealt);
    const Safety safety = safety_of(*world_, bot);
    const Style own = solid(hurt && canvas.height() == 1 ? colours::danger : player_colour(bot.team));
    const std::string_view blow = strikes ? arrow(position, world_->bots()[bot.dealt->other].at) : "";
    canvas.fill(' ', own);

    std::string tag = world_->tag_of(id);
    if (std::ssize(tag) > canvas.width()) tag.resize(1);
    if (canvas.height() == 1 && strikes)
        tag += blow;
    else if (canvas.height() == 1 && safety != Safety::safe)
        tag = fmt::format("{}{}{}", id == followed_ && std::ssize(tag) + 2 <= canvas.width() ? "[" : "", tag,
                          sign_of(safety));
    else if (id == followed_ && std::ssize(tag) + 2 <= canvas.width())
        tag = "[" + tag + "]";
    canvas.take_top((canvas.height() - 2) / 2);
    canvas.take_top(1).write_centred(tag, own);

    Canvas status = canvas.take_top(1);
    const Style style = hurt || safety == Safety::burning ? solid(colours::danger) : own;
    std::string figure = short_number(hurt ? -bot.taken->damage : bot.health, status.width() - 1);
    if (status.measure(figure) + status.measure(blow) < status.width()) figure.insert(0, sign_of(safety));
    status.fill(' ', style);
    // Before a minus sign, the arrow would seem to be part of it.
    const bool arrow_first = blow == "←" && !hurt;
    status.write_centred(arrow_first ? fmt::format("{}{}", blow, figure) : fmt::format("{}{}", figure, blow), style);
    draw_shadows(canvas, position);
}

void Section::draw_shadows(Canvas canvas, Position position) const {
    const auto found = shadows_.find(position.packed);
    if (found == shadows_.end() || canvas.height() == 0) return;
    std::span<const SeatId> ids = found->second;
    const int tag_columns = static_cast<int>(world_->tag_of(ids.back()).size());
    const int pitch = (tag_columns <= canvas.width() ? tag_columns : 1) + 1;
    const std::size_t across = std::max((canvas.width() + 1) / pitch, 1);
    while (!ids.empty() && canvas.height() > 0) {
        Canvas line = canvas.take_bottom(1);
        const std::size_t count = std::min(across, ids.size());
        const bool overflows = canvas.height() == 0 && count < ids.size();
        // A bot's block would swallow their colours, so they have a dark row there.
        if (line.width() > 0 && line.at(0, 0).style.reverse) line.fill(' ', air);
        line.take_left((line.width() + 1 - static_cast<int>(count) * pitch) / 2);
        for (std::size_t index = 0; index < count; ++index) {
            const Bot& bot = world_->bots()[ids[index]];
            Canvas place = line.take_left(pitch);
            if (overflows && index + 1 == count && index > 0)
                place.write(fmt::format("+{}", ids.size() - index).substr(0, pitch == 2 ? 1 : 9), {colours::faint});
            else
                place.write(world_->tag_of(ids[index]).substr(0, pitch - 1),
                            is_fresh(*world_, bot.taken) ? strong(colours::danger) : Style{player_colour(bot.team)});
            if (overflows && count == 1) place.write("+", {colours::faint});
        }
        ids = ids.subspan(count);
    }
}

std::string_view Section::arrow(Position from, Position to) const {
    if (to == from.with(across_, to[across_]) && to != from) return to[across_] > from[across_] ? "→" : "←";
    if (to == from.with(down_, to[down_]) && to != from) return to[down_] > from[down_] ? "↓" : "↑";
    return "";
}

} // namespace tui::eight_d
