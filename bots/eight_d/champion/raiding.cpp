// A member's part in a raid. It waits out of the target's sight, next to its entry: the cell from which it will hit.

#include "bots/eight_d/champion/champion.hpp"

namespace bots::champion {

Champion::Answer Champion::raid() {
    constexpr Turn turns_open = 3;
    const auto own = std::ranges::find(orders_.entries, seen_->id, &Orders::Entry::id);
    if (orders_.task != Orders::Task::raid || own == orders_.entries.end() || now() > orders_.strike + 1)
        return std::nullopt;
    const Cell entry = orders_.target + own->side;
    const bool is_watched = std::ranges::any_of(
        known_.threats(), [&](const Cell& threat) { return threat != orders_.target && distance(threat, entry) <= 1; });
    if (is_watched && now() < orders_.strike && orders_.entries.size() > 2) progress_.is_out_of_raid = true;
    if (progress_.is_out_of_raid || (known_.here() == entry && now() > orders_.strike)) return std::nullopt;

    const int steps = distance(known_.here(), entry);
    if (steps > 1 || (steps == 1 && now() < orders_.strike - turns_open - 2))
        if (const Answer answer = travel({.cell = entry, .until = orders_.strike}, "closing in for a raid"))
            return answer;
    if (steps != 1) return doing("waiting to strike", wire::Wait{});

    // An open cell beside an enemy may be a trap. A block that is put there and knocked down twice shows that it is.
    const Direction step = step_between(known_.here(), entry);
    if (std::holds_alternative<wire::Place>(last_) && !seen_->refused && seen_->is_air(step))
        ++progress_.blocks_knocked_down;
    if (progress_.blocks_knocked_down == 2) {
        progress_.is_out_of_raid = true;
        return std::nullopt;
    }
    if (now() >= orders_.strike) return doing("breaking in", enter(step));
    // The hole is dug early and kept open, so that a defender's blows at it fall before the raiders step in.
    if (now() >= orders_.strike - turns_open) return doing("breaking in", strike_blind(step));
    return doing("waiting to strike",
                 seen_->is_air(step) ? wire::Command(wire::Place{step, rock_label}) : wire::Wait{});
}

} // namespace bots::champion
