#include "bots/eight_d/parts/locator.hpp"

#include <limits>

namespace bots::eight_d {

Locator::Locator(const Rules& rules) : rules_(&rules) { possible_.fill(range(0, rules.side - 1)); }

Locator::Coordinates Locator::range(int low, int high) const {
    low = std::max(low, 0);
    high = std::min(high, rules_->side - 1);
    return low > high ? Coordinates() : Coordinates().set() >> (255 - (high - low)) << low;
}

Locator::Coordinates Locator::safe(int axis, Turn turn) const {
    const int radius = rules_->zone ? rules_->zone->radius(axis, turn) : rules_->side;
    return range(rules_->side / 2 - radius, rules_->side / 2 + radius);
}

void Locator::update(const Perception& seen, const wire::Command& last) {
    if (const auto* move = std::get_if<wire::Move>(&last); move != nullptr && !seen.refused) {
        Coordinates& possible = possible_[move->direction.axis()];
        possible = move->direction.sign() > 0 ? possible << 1 : possible >> 1;
    }
    peak_health_ = std::max(peak_health_, seen.health);
    const int last_coordinate = rules_->side - 1;
    for (int axis = 0; axis < axis_count; ++axis) {
        const Coordinates by_edges = !seen.is_inside(along(axis, -1))  ? range(0, 0)
                                     : !seen.is_inside(along(axis, 1)) ? range(last_coordinate, last_coordinate)
                                                                       : range(1, last_coordinate - 1);
        possible_[axis] &= by_edges;
        // A hit that was taken for a burn can rule out the truth.
        if (possible_[axis].none()) possible_[axis] = by_edges.any() ? by_edges : range(0, last_coordinate);
    }
    if (rules_->zone && !position()) note_burning(seen);
    health_out_of_reach_ = !seen.sees_enemy() ? std::optional(seen.health) : std::nullopt;
}

void Locator::note_burning(const Perception& seen) {
    const std::int64_t loss = health_out_of_reach_.value_or(-1) - seen.health;
    burning_ = loss == burn_damage();
    int suspects = 0;
    int suspect = 0;
    for (int axis = 0; axis < axis_count; ++axis) {
        const Coordinates inside = possible_[axis] & safe(axis, seen.turn - 1);
        if (inside == possible_[axis]) continue;
        if (loss == 0 && inside.any()) possible_[axis] = inside;
        ++suspects;
        suspect = axis;
    }
    if (burning_ && suspects == 1) possible_[suspect] &= ~safe(suspect, seen.turn - 1);
}

int Locator::lowest(int axis) const {
    int coordinate = 0;
    while (!possible_[axis][coordinate]) ++coordinate;
    return coordinate;
}

int Locator::highest(int axis) const {
    int coordinate = rules_->side - 1;
    while (!possible_[axis][coordinate]) --coordinate;
    return coordinate;
}

std::optional<Cell> Locator::position() const {
    if (std::ranges::any_of(possible_, [](const Coordinates& possible) { return possible.count() > 1; }))
        return std::nullopt;
    Cell cell;
    for (int axis = 0; axis < axis_count; ++axis) cell = cell.with(axis, lowest(axis));
    return cell;
}

std::optional<Direction> Locator::next_step(const Perception& seen) const {
    constexpr Turn turns_to_get_in = 6;
    const int centre = rules_->side / 2;
    std::optional<Direction> best;
    int best_worth = std::numeric_limits<int>::min();
    for (int axis = 0; axis < axis_count; ++axis) {
        const int low = lowest(axis);
        const int high = highest(axis);
        const bool may_burn = burning_ && (possible_[axis] & ~safe(axis, seen.turn)).any();
        const bool will_burn = (possible_[axis] & safe(axis, seen.turn + turns_to_get_in)).none();
        if (low == high && !will_burn) continue;
        // Inwards if it must, and otherwise to the nearer edge, which gives the coordinate away.
        const bool down = may_burn    ? !safe(axis, seen.turn)[high] && high > centre
                          : will_burn ? high > centre
                                      : high <= rules_->side - 1 - low;
        const Direction step = along(axis, down ? -1 : 1);
        if (!seen.is_air(step) && !seen.is_filled(step)) continue;
        // Under the contest rules it takes the axes in the order in which they close.
        const int worth =
            (may_burn ? 200 : 0) + (will_burn ? 100 : 0) + (seen.is_air(step) ? (rules_->zone ? 2 : 20) : 0) - axis;
        if (worth <= best_worth) continue;
        best = step;
        best_worth = worth;
    }
    return best;
}

} // namespace bots::eight_d
