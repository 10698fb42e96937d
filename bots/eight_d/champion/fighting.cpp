// What a member does with an enemy in reach. A duel is an even trade, and to back out of one costs half a hit.

#include "bots/eight_d/champion/champion.hpp"

namespace bots::champion {
namespace {

// How many more hits it must be able to take than the enemy.
constexpr double lead_to_prefer_a_duel = 0.7;
constexpr double hopeless_lead = -1.8;

} // namespace

Champion::Answer Champion::fight() {
    const std::optional<Direction> cover = std::exchange(cover_, std::nullopt);
    const std::vector<Direction> enemies = seen_->enemies();
    if (enemies.empty()) {
        if (cover && !seen_->refused && seen_->is_air(*cover))
            return doing("covering its retreat", wire::Attack{*cover});
        return std::nullopt;
    }
    const auto health_of = [&](Direction direction) { return seen_->sees<wire::SeenBot>(direction)->health; };
    const Direction weakest = std::ranges::min(enemies, {}, health_of);
    const bool has_walked_in = is_located_ && known_.came_from() && known_.came_from() != known_.here() + weakest;
    if (const Answer answer = is_located_ ? fight_together(weakest, has_walked_in) : std::nullopt) {
        hit_with_others_ = true;
        return answer;
    }

    const double lead = rules_->hits_to_kill(seen_->request.health) -
                        rules_->hits_to_kill(health_of(weakest)) * static_cast<double>(enemies.size());
    // Only the original rules reward a team for a bot that is barely alive.
    const bool backs_off =
        has_walked_in && could_raid(weakest) ? lead < lead_to_prefer_a_duel : !rules_->zone && lead < hopeless_lead;
    const std::optional<Direction> exit = way_out();
    if (!backs_off || !exit) return doing("fighting", wire::Attack{weakest});
    if (lead >= hopeless_lead) cover_ = opposite(*exit);
    return doing("backing off", wire::Move{*exit});
}

/// A blow at an enemy that teammates are hitting too.
Champion::Answer Champion::fight_together(Direction weakest, bool has_walked_in) {
    const bool is_raiding = orders_.task == Orders::Task::raid && now() > orders_.strike &&
                            now() <= orders_.strike + 2 && !progress_.is_out_of_raid;
    const Direction to_target = step_between(known_.here(), orders_.target);
    // One that finds a second enemy in reach leaves the target to the others, if there are two.
    const bool can_stay = seen_->enemies().size() == 1 || orders_.entries.size() < 3;
    if (is_raiding && can_stay && known_.here() + to_target == orders_.target && seen_->is_enemy(to_target))
        return doing("raiding", wire::Attack{to_target});
    const bool is_in_hub = known_.here() + weakest == hub();
    if (has_walked_in ? is_in_hub && is_endgame() : is_in_hub || std::ranges::count(shared_sides(), weakest) > 0)
        return doing("springing the trap", wire::Attack{weakest});
    return std::nullopt;
}

/// A raid kills an enemy that sits still far more cheaply than a duel does, but is wasted on a team that moves about.
bool Champion::could_raid(Direction enemy) const {
    constexpr Turn visit_is_remembered = 100;
    const bool moves_about = known_.last_visit() > 0 && now() <= known_.last_visit() + visit_is_remembered;
    const bool expects_sitters = orders_.is_scouting() || orders_.task == Orders::Task::raid ||
                                 distance(known_.here() + enemy, rules_->centre()) <= 1;
    return orders_.expected > 1 && !is_endgame() && !moves_about && expects_sitters;
}

std::optional<Direction> Champion::way_out() const {
    const auto risk_of = [&](Direction direction) {
        const Cell cell = known_.here() + direction;
        return (cell == rules_->centre() || cell == hub() ? 12 : 0) + 4 * known_.threats_next_to(cell) +
               (known_.opened_on(direction) == now() ? 3 : 0) + (rules_->is_safe(cell, now() + 3) ? 0 : 2) +
               (cell == known_.came_from() ? 0 : 1);
    };
    std::optional<Direction> best;
    for (const Direction direction : directions)
        if (seen_->is_air(direction) && (!best || (is_located_ && risk_of(direction) < risk_of(*best))))
            best = direction;
    return best;
}

/// For when no enemy is in reach: a bot in that cell is a teammate.
wire::Command Champion::strike_blind(Direction direction) const {
    return seen_->sees<wire::SeenBot>(direction) != nullptr ? wire::Command(wire::Wait{}) : wire::Attack{direction};
}

} // namespace bots::champion
