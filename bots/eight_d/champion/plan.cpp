#include "bots/eight_d/champion/plan.hpp"

#include <limits>

namespace bots::eight_d {
namespace {

constexpr Turn never = std::numeric_limits<Turn>::max();

} // namespace

Plan::Plan(const Rules& rules, const Timetable& timetable, std::uint64_t key, int rank)
    : rules_(&rules), timetable_(timetable), key_(key), mirror_(mix(key, -1)), rank_(rank) {}

Turn Plan::start_of(int slot) const {
    if (slot == 0) return 0;
    const Turn interval = rules_->zone->interval();
    const int stage = (slot - 1) / Timetable::slots_per_stage;
    const Turn closing = interval * (rules_->zone->closing_count() - axis_count + stage + 1);
    const int slots_left = (stage + 1) * Timetable::slots_per_stage - slot;
    const Turn length = interval / Timetable::slots_per_stage;
    return closing - std::min<Turn>(timetable_.warnings[stage], length) - slots_left * length;
}

Plan::Spell Plan::spell_in(Turn turn) const {
    using enum Tactic::Motion;
    if (!has_room(*rules_)) return {.end = never};
    if (!rules_->zone) {
        // Nothing drives the enemy in. So it waits for one that roams, and then looks for one that sits still.
        constexpr Turn turns_of_waiting = 600;
        if (turn < turns_of_waiting) return {{still, Tactic::Shape::claw}, axis_count, 0, turns_of_waiting};
        return {{circle, Tactic::Shape::ring, 2}, axis_count, turns_of_waiting, never};
    }
    int slot = 0;
    while (slot < Timetable::slots && start_of(slot + 1) <= turn) ++slot;
    if (slot == Timetable::slots) return {.end = never};
    const auto tactic_in = [&](int index) { return timetable_.tactics[index].within(Timetable::open_axes_in(index)); };
    int first = slot;
    while (first > 0 && tactic_in(first - 1) == tactic_in(slot)) --first;
    return {tactic_in(slot), Timetable::open_axes_in(slot), start_of(first), start_of(slot + 1)};
}

Plan::Orders Plan::orders_in(Turn turn) const {
    const Turn gathering_steps = rules_->zone ? 2 : 8; // Before a march sets out. Only a zone makes it hurry.
    const auto [tactic, open_axes, start, end] = spell_in(turn);
    const Turn steps = (turn - start) / timetable_.beats;
    return {tactic,
            posts_of(tactic, rules_->centre(), open_axes, std::max<Turn>(0, steps - gathering_steps), mirror_,
                     mix(~key_, start)),
            tactic.is_marching() ? std::min(end, start + (steps + 1) * timetable_.beats) : end};
}

void Plan::update(Turn turn) {
    if (turn < orders_.end) return;
    orders_ = turn < next_orders_.end ? next_orders_ : orders_in(turn);
    next_orders_ = orders_.end == never ? orders_ : orders_in(orders_.end);
}

std::optional<wire::Command> Plan::keep_step(const Perception& seen, const Cell& here) const {
    const Turn turns_left = orders_.end - seen.turn;
    const Cell& next = next_orders_.posts[rank_];
    if (turns_left > 2 || !orders_.has_posts() || !next_orders_.has_posts() || here != orders_.posts[rank_] ||
        distance(here, next) != 1 || seen.sees_enemy())
        return std::nullopt;
    const Direction step = step_between(here, next);
    if (seen.is_filled(step)) return wire::Attack{step};
    if (turns_left == 1 && seen.is_air(step)) return wire::Move{step};
    return std::nullopt;
}

} // namespace bots::eight_d
