#include "worlds/eight_d/zone_outlook.hpp"

namespace worlds::eight_d {

ZoneOutlook::ZoneOutlook(const SafeZone& zone, int side, Turn turn, bool is_last_turn)
    : side_(side), interval_(zone.interval()) {
    // An even side has one cell fewer above the centre than below it.
    const auto within = [&](int radius) {
        return Range{zone.centre() - radius, std::min(zone.centre() + radius, side - 1)};
    };
    for (int axis = 0; axis < axis_count; ++axis) safe_[axis] = safe_next_[axis] = within(zone.radius(axis, turn));
    const std::optional<SafeZone::Closing> next = zone.closing_after(turn);
    if (!next || is_last_turn) return;
    next_axis_ = next->axis;
    turns_left_ = next->turn - turn;
    safe_next_[next->axis] = within(next->radius);
}

std::optional<ZoneOutlook> ZoneOutlook::of(const World& world) {
    if (!world.zone()) return std::nullopt;
    return ZoneOutlook(*world.zone(), world.side(), world.progress().turns_played, !world.progress().end.empty());
}

Safety ZoneOutlook::safety(int axis, int coordinate) const {
    if (!safe_[axis].holds(coordinate)) return Safety::burning;
    return safe_next_[axis].holds(coordinate) ? Safety::safe : Safety::threatened;
}

Safety ZoneOutlook::safety(Position cell) const {
    Safety worst = Safety::safe;
    for (int axis = 0; axis < axis_count; ++axis) worst = std::max(worst, safety(axis, cell[axis]));
    return worst;
}

int ZoneOutlook::steps_outside(Position cell) const {
    Position nearest;
    for (int axis = 0; axis < axis_count; ++axis)
        nearest = nearest.with(axis, std::clamp(cell[axis], safe_[axis].low, safe_[axis].high));
    return distance(cell, nearest);
}

bool ZoneOutlook::is_imminent() const {
    constexpr Turn shortest_warning = 3;
    constexpr Turn longest_warning = 30;
    return next_axis_ && turns_left_ <= std::clamp(interval_ / 4, shortest_warning, longest_warning);
}

std::string ZoneOutlook::text_of(Range range) const {
    if (range == Range{0, side_ - 1}) return "any";
    return range.low == range.high ? fmt::to_string(range.low) : fmt::format("{}-{}", range.low, range.high);
}

std::string ZoneOutlook::safe_text() const {
    std::string text;
    for (int axis = 0; axis < axis_count; ++axis) {
        text += protocol::eight_d::axis_letter(axis);
        if (axis + 1 == axis_count || safe_[axis + 1] != safe_[axis]) text += fmt::format("={} ", text_of(safe_[axis]));
    }
    text.pop_back();
    return text;
}

std::string ZoneOutlook::closing_text(bool briefly) const {
    if (!next_axis_) return {};
    const char letter = protocol::eight_d::axis_letter(*next_axis_);
    const std::string range = text_of(safe_next_[*next_axis_]);
    return briefly
               ? fmt::format("{}={} in {}", letter, range, turns_left_)
               : fmt::format("{} closes to {} in {} turn{}", letter, range, turns_left_, turns_left_ == 1 ? "" : "s");
}

std::string ZoneOutlook::safety_text(Position cell) const {
    if (const int steps = steps_outside(cell); steps > 0)
        return fmt::format("burning, {} step{} outside", steps, steps == 1 ? "" : "s");
    return safety(cell) == Safety::threatened ? "burns after the next closing" : "safe";
}

} // namespace worlds::eight_d
