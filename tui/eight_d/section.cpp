#include "tui/eight_d/section.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

namespace tui::eight_d {
namespace {

using worlds::eight_d::Matter;

constexpr worlds::Turn turns_of_mourning = 3;
constexpr Style air{.fg = colours::rule, .bg = Colour{234, Hue::black}};
constexpr Style rock{.fg = {240, Hue::white, true}, .bg = Colour{236, Hue::black}};

} // namespace

std::string tag_of(const World& world, SeatId id) {
    return fmt::format("{}{}", player_letter(world.bots()[id].team), id);
}

bool is_fresh(const World& world, const std::optional<worlds::eight_d::Blow>& blow) {
    return blow && blow->turn == world.progress().turns_played;
}

Section::Section(const World& world, SeatId followed, std::span<const int> free_axes)
    : world_(&world), followed_(followed), across_(free_axes[0]), down_(free_axes[1]) {
    for (SeatId id = 0; id < std::ssize(world.bots()); ++id) {
        const Bot& bot = world.bots()[id];
        if (player_letter(bot.team) == 'a') lower_case_is_free_ = false;
        Position projected = world.bots()[followed].at;
        for (const int axis : free_axes) projected = projected.with(axis, bot.at[axis]);
        if (bot.alive() && projected != bot.at) shadows_[projected.packed].push_back(id);
        if (bot.left_on && (id == followed || world.progress().turns_played - *bot.left_on < turns_of_mourning))
            fallen_[bot.at.packed] = id;
    }
}

void Section::draw_cell(Canvas canvas, Position position) const {
    if (const auto id = world_->occupant(position)) {
        draw_bot(canvas, *id, position);
        return;
    }
    draw_ground(canvas, position);
    const auto fallen = fallen_.find(position.packed);
    if (fallen != fallen_.end() && world_->terrain().at(position).matter == Matter::air) {
        const Bot& bot = world_->bots()[fallen->second];
        const Style style = is_fresh(*world_, bot.taken) ? solid(colours::danger) : strong(colours::danger);
        canvas.fill(' ', style);
        canvas.row((canvas.height() - 1) / 2).write_centred("†" + tag_of(*world_, fallen->second), style);
        return;
    }
    draw_shadows(canvas.row(canvas.height() - 1), position, std::nullopt);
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
    const Style own = solid(hurt && canvas.height() == 1 ? colours::danger : player_colour(bot.team));
    const std::string_view blow = strikes ? arrow(position, world_->bots()[bot.dealt->other].at) : "";
    canvas.fill(' ', own);

    std::string tag = tag_of(*world_, id);
    if (std::ssize(tag) > canvas.width()) tag.resize(1);
    if (canvas.height() == 1 && strikes)
        tag += blow;
    else if (id == followed_ && std::ssize(tag) + 2 <= canvas.width())
        tag = "[" + tag + "]";
    canvas.take_top((canvas.height() - 2) / 2);
    canvas.take_top(1).write_centred(tag, own);

    Canvas status = canvas.take_top(1);
    const Style style = hurt ? solid(colours::danger) : own;
    const std::string figure = short_number(hurt ? -bot.taken->damage : bot.health, status.width() - 1);
    status.fill(' ', style);
    // Before a minus sign, the arrow would seem to be part of it.
    const bool arrow_first = blow == "←" && !hurt;
    status.write_centred(arrow_first ? fmt::format("{}{}", blow, figure) : fmt::format("{}{}", figure, blow), style);
    Style plain = own;
    plain.bold = false;
    draw_shadows(canvas.row(canvas.height() - 1), position, plain);
}

void Section::draw_shadows(Canvas line, Position position, std::optional<Style> style) const {
    const auto found = shadows_.find(position.packed);
    if (found == shadows_.end()) return;
    const std::vector<SeatId>& ids = found->second;
    int columns = 0;
    for (const SeatId id : ids) columns += static_cast<int>(tag_of(*world_, id).size());
    const bool with_ids = columns <= line.width();
    line.take_left((line.width() - (with_ids ? columns : static_cast<int>(ids.size()))) / 2);
    for (const SeatId id : ids) {
        if (line.width() == 0) break;
        const Bot& bot = world_->bots()[id];
        const Style own = is_fresh(*world_, bot.taken) ? strong(colours::danger) : Style{player_shade(bot.team)};
        const std::string tag = tag_of(*world_, id).substr(0, with_ids ? std::string::npos : 1);
        line.write(lower_case_is_free_ ? support::lower_case(tag) : tag, style.value_or(own));
    }
}

std::string_view Section::arrow(Position from, Position to) const {
    if (to == from.with(across_, to[across_]) && to != from) return to[across_] > from[across_] ? "→" : "←";
    if (to == from.with(down_, to[down_]) && to != from) return to[down_] > from[down_] ? "↓" : "↑";
    return "";
}

} // namespace tui::eight_d
