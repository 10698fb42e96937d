// What a member does at its post. A blow at an empty cell hits a bot that steps in earlier in the turn, half of the
// time.

#include "bots/eight_d/champion/champion.hpp"

namespace bots::champion {

/// Whoever has dug a hole next to it will most likely step in now. Several holes at once are a raid.
Champion::Answer Champion::answer_breach() {
    std::vector<Direction> holes;
    for (const Direction direction : directions) {
        const Cell cell = known_.here() + direction;
        if (known_.opened_on(direction) == now() && cell != orders_.hub && cell != rules_->centre())
            holes.push_back(direction);
    }
    // During its own squad's raid, the holes are the raiders'.
    if (holes.empty() || (orders_.task == Orders::Task::raid && now() <= orders_.strike + 1)) return std::nullopt;
    if (const std::optional<Direction> exit = way_out();
        holes.size() > 1 && exit && !is_endgame() && known_.here() + *exit != hub()) {
        for (const Direction hole : holes) known_.learn(known_.here() + hole, {Sighting::Kind::passing, now() + 1});
        return doing("dodging a raid", wire::Move{*exit});
    }
    return doing("striking at a breach", wire::Attack{holes[random_() % holes.size()]});
}

/// The walls give warning, and steer a bot that prefers air into the cells that are left open.
Champion::Answer Champion::build_walls(std::optional<Direction> to_hub) {
    const std::vector<Direction> shared = shared_sides();
    for (const Direction direction : directions) {
        // A teammate that has dug a hole steps in after a turn's pause.
        const bool is_new_hole = known_.opened_on(direction) >= now() - 1;
        if (seen_->is_air(direction) && direction != to_hub && !is_new_hole &&
            std::ranges::count(shared, direction) == 0)
            return doing("building walls", wire::Place{direction, rock_label});
    }
    return std::nullopt;
}

wire::Command Champion::guard(std::optional<Direction> to_hub) {
    constexpr Turn turns_to_settle = 8;
    constexpr unsigned percent_at_shared_sides = 40;
    if (const Answer answer = build_walls(to_hub)) return *answer;
    // Other squads keep out of the centre, but do not know of this hub.
    if (!to_hub || (hub() != rules_->centre() && squads_in_a_team(*rules_) > 1)) return doing("on guard", wire::Wait{});
    const std::vector<Direction> shared = shared_sides();
    for (const Direction side : shared)
        if (seen_->is_filled(side)) return doing("opening a trap", wire::Attack{side});
    const bool are_all_home =
        orders_.task == Orders::Task::hold && now() > std::max(known_.here_since(), orders_.given) + turns_to_settle;
    const bool aims_aside = !shared.empty() && are_all_home && random_() % 100 < percent_at_shared_sides;
    return doing("striking blind", strike_blind(aims_aside ? shared[random_() % shared.size()] : *to_hub));
}

/// The neighbours in which an enemy would face a teammate too. They become traps once the zone drives enemies there.
std::vector<Direction> Champion::shared_sides() const {
    std::vector<Direction> sides;
    const bool is_on_post =
        known_.here() == post_of(*rules_, hub(), seen_->id) && std::ranges::count(orders_.members, seen_->id) > 0;
    if (!is_on_post || rules_->open_axes(now() + 2 * turns_of_warning) > 4) return sides;
    for (const int id : orders_.members) {
        const Cell post = post_of(*rules_, hub(), id);
        const Direction side = step_between(hub(), post);
        if (post != hub() && side.axis() != step_between(hub(), known_.here()).axis() && rules_->is_safe(post, now()))
            sides.push_back(side);
    }
    return sides;
}

} // namespace bots::champion
