// How a member gets from one cell to another.

#include "bots/eight_d/champion/champion.hpp"

namespace bots::champion {

wire::Command Champion::enter(Direction step) const {
    if (seen_->is_filled(step)) return wire::Attack{step};
    return seen_->is_air(step) ? wire::Command(wire::Move{step}) : wire::Wait{};
}

Champion::Answer Champion::travel(const Destination& destination, std::string_view activity) {
    const bool is_raid_ahead = orders_.task == Orders::Task::raid && now() <= orders_.strike;
    const Turn due = is_raid_ahead ? orders_.strike : orders_.deadline - meeting_turns(orders_.expected);
    const bool is_safe = rules_->is_safe(known_.here(), now() + 2);
    if (is_safe && now() + travel_turns(distance(known_.here(), destination.cell)) < due)
        if (const Answer answer = take_bonus()) return answer;

    const std::optional<Direction> step = first_step(*rules_, known_, now(), destination, hub(), progress_.variety);
    if (!step) return std::nullopt;
    const Cell next = known_.here() + *step;
    const std::optional<Knowledge::Hole>& hole = known_.own_hole();
    const bool is_fresh_hole =
        hole && hole->cell == next && seen_->is_air(*step) && now() <= hole->turn + pause_before(next);
    if (!is_fresh_hole || !is_safe || destination.enter) return doing(activity, enter(*step));
    return doing(activity, rules_->is_inside(next + *step) ? wire::Command(wire::Look{*step}) : wire::Wait{});
}

/// A guard, friend or foe, strikes at a new hole in its wall, so it waits before it steps into one. Where an enemy is
/// likely it waits longer, since a guard that mends its wall gives itself away for nothing.
Turn Champion::pause_before(const Cell& hole) const {
    const bool may_be_held =
        orders_.task == Orders::Task::approach || !suspect_posts(*rules_, known_.sightings(), now()).empty();
    const bool is_at_suspect_post = may_be_held && !known_.unseen_posts_next_to(hole).empty();
    return is_at_suspect_post || (orders_.is_scouting() && distance(hole, hub()) > 2) ? 3 : 1;
}

/// Each cell only once, since a bonus may be a decoy.
Champion::Answer Champion::take_bonus() {
    if (!rules_->has_bonuses) return std::nullopt;
    for (const Direction direction : directions) {
        const auto* const block = seen_->sees<wire::Block>(direction);
        if (block != nullptr && (block->label == "+HEALTH" || block->label == "+DAMAGE") &&
            bonuses_taken_.insert(known_.here() + direction).second)
            return doing("taking a bonus", wire::Attack{direction});
    }
    return std::nullopt;
}

} // namespace bots::champion
