#include "training/champion/drilled.hpp"

namespace training {

wire::Command Drilled::decide() {
    plan_.update(now());
    if (const Answer step = flee()) return *step;
    if (seen().sees_enemy()) {
        const auto cost = [&](Direction enemy) { return seen().healths[enemy.index] - 20L * posts_near(enemy, 1); };
        return wire::Attack{
            std::ranges::min(directions_where([&](Direction side) { return seen().is_enemy(side); }), {}, cost)};
    }
    const Cell cell = goal();
    if (cell == plan_.orders().posts[plan_.rank()])
        if (const Answer step = plan_.keep_step(seen(), here())) return *step;
    if (distance(here(), cell) == 1 && rules().open_axes(now()) == 0 && seen().health > habits_.last_health &&
        !seen().is_teammate(step_between(here(), cell)))
        return wire::Attack{step_between(here(), cell)};
    const std::optional<Direction> hole = any_of(directions_where([&](Direction side) {
        return around()[side].is_hole() && now() - around()[side].since < habits_.hole_blows &&
               posts_near(side, 0) == 0;
    }));
    if (hole && !plan_.orders().tactic.is_marching() && rules().is_safe(here(), now())) return wire::Attack{*hole};
    return here() == cell ? guard() : go_to(cell);
}

Cell Drilled::goal() const {
    const Cell centre = rules().centre();
    const bool is_centre_free =
        here() == centre || (distance(here(), centre) == 1 && !seen().is_teammate(step_between(here(), centre)));
    if (is_centre_free && rules().open_axes(now()) <= habits_.takes_centre_at) return centre;
    if (plan_.orders().has_posts()) return plan_.orders().posts[plan_.rank()];
    const Cell safe = rules().nearest_safe(here(), now() + habits_.late_warning);
    if (distance(here(), safe) != 1 || !seen().is_teammate(step_between(here(), safe))) return safe;
    return rules().nearest_safe(safe.with(axis_count - 1, static_cast<int>(mix(number(), now() / 4) % rules().side)),
                                now());
}

Drilled::Answer Drilled::flee() {
    const auto is_new_hole = [&](Direction side) { return around()[side].is_hole() && around()[side].since == now(); };
    const bool is_outnumbered =
        habits_.flees_from > 0 && std::ranges::count(seen().contents, Content::enemy) >= habits_.flees_from;
    const bool is_raided = habits_.dodges_for > 0 && std::ranges::count_if(directions, is_new_hole) >= 2;
    if (!is_outnumbered && !is_raided) return std::nullopt;
    const std::optional<Direction> exit = any_of(directions_where([&](Direction side) {
        return seen().is_air(side) && !is_new_hole(side) && rules().is_safe(here() + side, now());
    }));
    if (!exit) return std::nullopt;
    stays_until_ = now() + habits_.dodges_for;
    return wire::Move{*exit};
}

wire::Command Drilled::go_to(const Cell& goal) {
    const bool may_dawdle = rules().is_safe(here(), now() + 2) && !plan_.orders().tactic.is_marching();
    if (may_dawdle && now() <= stays_until_) {
        const std::optional<Direction> dug = aim_of<wire::Attack>(last_command());
        return dug && seen().is_air(*dug) ? wire::Attack{*dug} : guard();
    }
    const wire::Command step = travel(goal, rules().centre());
    if (std::holds_alternative<wire::Attack>(step))
        stays_until_ = now() + static_cast<Turn>(draw() % (habits_.patience + 1));
    return step;
}

wire::Command Drilled::guard() {
    using enum Habits::Walls;
    std::vector<Direction> gaps = directions_where([&](Direction side) {
        return seen().is_air(side) && rules().is_safe(here() + side, now() - 8) && posts_near(side, 0) == 0;
    });
    // The axes that close last come first, so that an exit stays safe for long.
    std::ranges::reverse(gaps);
    for (const Direction gap : gaps) {
        const bool is_walled = habits_.walls == all || (habits_.walls == all_but_an_exit && gap != gaps.front()) ||
                               habits_.walls == (posts_near(gap, 1) > 0 ? shared : unshared);
        if (is_walled && rules().open_axes(now()) > 1) return wall(gap);
    }
    if (!habits_.strikes_blind || gaps.empty()) return wire::Wait{};
    const auto is_centre = [&](Direction gap) { return here() + gap == rules().centre(); };
    const auto centre = std::ranges::find_if(gaps, is_centre);
    return wire::Attack{centre != gaps.end() && rules().open_axes(now()) <= 2 ? *centre : gaps[draw() % gaps.size()]};
}

int Drilled::posts_near(Direction side, int steps) const {
    int count = 0;
    for (int rank = 0; rank < squad_size && plan_.orders().has_posts(); ++rank)
        count += rank != plan_.rank() && distance(here() + side, plan_.orders().posts[rank]) == steps ? 1 : 0;
    return count;
}

} // namespace training
