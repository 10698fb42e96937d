#include "bots/eight_d/parts/rules.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace bots::eight_d {
namespace {

template <typename Number>
Number from_variable(const char* name, Number fallback, Number min, Number max) {
    const char* const text = std::getenv(name);
    if (text == nullptr) return fallback;
    const std::optional<Number> number = support::parse_number<Number>(text);
    if (!number || !(*number >= min && *number <= max))
        throw support::BadInput("{} must be a number from {} to {}, not '{}'", name, min, max, support::excerpt(text));
    return *number;
}

} // namespace

Rules Rules::from_environment() {
    constexpr int million = 1'000'000;
    Rules rules;
    rules.side = from_variable("ARENA_SETTING_SIDE", rules.side, 2, 255);
    rules.team_size = from_variable("ARENA_SETTING_TEAM_SIZE", rules.team_size, 1, 256);
    rules.damage_min = from_variable("ARENA_SETTING_DAMAGE_MIN", rules.damage_min, 0, million);
    rules.damage_max = from_variable("ARENA_SETTING_DAMAGE_MAX", rules.damage_max, 0, million);
    rules.has_bonuses = from_variable("ARENA_SETTING_BONUSES", 0.0, 0.0, 1.0) > 0;
    const Turn turn_limit = from_variable<Turn>("ARENA_TURN_LIMIT", 1000, 0, Turn{1000} * million);
    const char* const name = std::getenv("ARENA_SETTING_RULES");
    if (name != nullptr && support::equal_ignoring_case(name, "contest")) rules.zone.emplace(rules.side, turn_limit);
    return rules;
}

bool Rules::is_inside(const Cell& cell) const {
    return std::ranges::all_of(cell.coordinates, [&](int coordinate) { return coordinate >= 0 && coordinate < side; });
}

Cell Rules::nearest_safe(Cell cell, Turn turn) const {
    for (int axis = 0; zone && axis < axis_count; ++axis) {
        const int radius = zone->radius(axis, turn);
        cell = cell.with(axis, std::clamp(cell[axis], zone->centre() - radius, zone->centre() + radius));
    }
    return cell;
}

int Rules::open_axes(Turn turn) const {
    return zone ? std::min(axis_count, zone->closing_count() - zone->closings_by(turn)) : axis_count;
}

std::optional<Turn> Rules::next_narrowing(Turn turn) const {
    const int open = open_axes(turn);
    if (!zone || open == 0) return std::nullopt;
    return zone->interval() * (zone->closing_count() - open + 1);
}

} // namespace bots::eight_d
