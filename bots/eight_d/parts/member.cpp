#include "bots/eight_d/parts/member.hpp"

namespace bots::eight_d {

wire::Command Member::answer() {
    locator_.update(seen(), last_);
    if (const std::optional<Cell> position = locator_.position()) return answer_at(*position);
    around_.update(seen(), last_);
    if (const Answer blow = fight()) return last_ = *blow;
    std::optional<Direction> step = locator_.next_step(seen());
    if (!step) step = any_of(directions_where([&](Direction side) { return seen().is_air(side); }));
    return last_ = doing("finding the edges", step ? enter(*step) : wire::Wait{});
}

wire::Command Member::answer_at(const Cell& position) {
    here_ = position;
    around_.update(seen(), last_);
    return last_ = decide();
}

std::optional<Direction> Member::any_of(const std::vector<Direction>& choices) {
    return choices.empty() ? std::nullopt : std::optional(choices[draw() % choices.size()]);
}

wire::Command Member::doing(std::string_view activity, const wire::Command& command) {
    activity_ = activity;
    return command;
}

wire::Command Member::enter(Direction step) const {
    if (seen().is_filled(step)) return wire::Attack{step};
    return seen().is_air(step) ? wire::Command(wire::Move{step}) : wire::Wait{};
}

wire::Command Member::travel(const Cell& goal, const Cell& shunned) {
    if (distance(here_, goal) == 1) return enter(step_between(here_, goal));
    const Cell safety = rules().nearest_safe(here_, now() + 2);
    std::optional<Direction> best;
    int least_cost = 0;
    for (const Direction step : directions) {
        if (!seen().is_air(step) && !seen().is_filled(step)) continue;
        const Cell next = here_ + step;
        const bool is_way_to_safety = distance(next, safety) < distance(here_, safety);
        const int cost = 10 * distance(next, goal) + (seen().is_air(step) ? 0 : 6) + (next == shunned ? 15 : 0) -
                         (is_way_to_safety ? 8 : 0) + static_cast<int>(draw() % 4);
        if (best && cost >= least_cost) continue;
        best = step;
        least_cost = cost;
    }
    return best ? enter(*best) : wire::Wait{};
}

Member::Answer Member::fight() {
    if (!seen().sees_enemy()) return std::nullopt;
    const auto enemies = directions_where([&](Direction side) { return seen().is_enemy(side); });
    const auto health_of = [&](Direction enemy) { return seen().healths[enemy.index]; };
    return doing("fighting", wire::Attack{std::ranges::min(enemies, {}, health_of)});
}

} // namespace bots::eight_d
