#include "bots/eight_d/ladder/styled.hpp"

#include <numeric>
#include <utility>

namespace bots::eight_d {

using enum Style::Formation;

Styled::Styled(const Seat& seat, const Style& style) : Member(seat), style_(style) {
    if (style.formation == scattered) style_.variation = draw();
}

wire::Command Styled::decide() {
    take_posts();
    if (const Answer answer = retreat()) return *answer;
    if (const Answer answer = fight_in_formation()) return *answer;
    if (const Answer answer = raid()) return *answer;
    const auto holes = directions_where(
        [&](Direction side) { return around()[side].is_hole() && now() - around()[side].since < style_.hole_blows; });
    if (const auto hole = any_of(holes); hole && rules().is_safe(here(), now()))
        return doing("striking at a hole", wire::Attack{*hole});
    return here() == posts_[number()] ? guard() : go_to(posts_[number()]);
}

void Styled::take_posts() {
    const Turn soon = now() + style_.warning;
    if (rules().open_axes(soon) <= style_.settles_at) {
        style_.formation = last_posts;
        style_.hub_axes = style_.raid_every = 0;
        style_.gathers_at = axis_count;
    }
    const std::pair occasion{style_.stay > 0 && !is_waiting() ? now() / style_.stay : 0,
                             rules().zone ? rules().zone->closings_by(soon) : 0};
    if (std::exchange(planned_for_, occasion) == occasion) return;

    const std::uint64_t key = mix(style_.variation, occasion.first);
    std::array<int, axis_count> axes{};
    std::iota(axes.begin(), axes.end(), 0);
    std::ranges::sort(axes, {}, [&](int axis) { return mix(key, axis); });
    hub_ = rules().centre();
    for (int count = 0; count < (is_waiting() ? axis_count : style_.hub_axes); ++count)
        hub_ = hub_.with(axes[count], (key >> axes[count] & 1) != 0 ? 0 : rules().side - 1);
    hub_ = rules().nearest_safe(hub_, soon);

    const auto is_fit = [&](const Cell& cell) { return rules().is_inside(cell) && rules().is_safe(cell, soon); };
    std::vector<Direction> sides = directions_where([&](Direction side) { return is_fit(hub_ + side); });
    if (style_.formation != first_posts) std::ranges::reverse(sides);
    posts_.clear();
    for (int corner = 0; style_.formation == square && corner < 4; ++corner) {
        const Cell post = hub_ + along(axis_count - 1, corner % 2 - 1) + along(axis_count - 2, corner / 2 - 1);
        if (is_fit(post)) posts_.push_back(post);
    }
    for (const Direction side : sides)
        if (style_.formation != scattered) posts_.push_back(hub_ + side);
    posts_.resize(rules().team_size, hub_);
    targets_ = directions_where([&](Direction side) {
        return is_fit(hub_ + side) &&
               std::ranges::all_of(posts_, [&](const Cell& post) { return is_fit(post + side); });
    });
}

Styled::Answer Styled::retreat() {
    constexpr Turn turns_away = 10;
    if (!style_.retreats) return std::nullopt;
    const auto is_threat = [&](Direction side) {
        return seen().is_enemy(side) || (around()[side].is_hole() && around()[side].since == now());
    };
    if (std::ranges::count_if(directions, is_threat) < 2) return std::nullopt;
    const std::optional<Direction> exit = any_of(directions_where([&](Direction side) {
        return seen().is_air(side) && !is_threat(side) && rules().is_safe(here() + side, now());
    }));
    if (!exit) return std::nullopt;
    waits_until_ = now() + turns_away;
    return doing("retreating", wire::Move{*exit});
}

Styled::Answer Styled::fight_in_formation() {
    if (!seen().sees_enemy()) return std::nullopt;
    const auto enemies = directions_where([&](Direction side) { return seen().is_enemy(side); });
    if (!style_.focuses) return fight();
    const auto cost = [&](Direction enemy) {
        // The formation may have shifted, so it counts from its own post.
        const Cell cell = posts_[number()] + enemy;
        return seen().healths[enemy.index] - rules().damage_min * std::ranges::count(posts_, 1, [&](const Cell& post) {
                                                 return distance(post, cell);
                                             });
    };
    return doing("fighting", wire::Attack{std::ranges::min(enemies, {}, cost)});
}

Styled::Answer Styled::raid() {
    if (style_.raid_every == 0 || is_waiting() || targets_.empty()) return std::nullopt;
    const Cell& post = posts_[number()];
    const Direction out = targets_[mix(style_.variation, now() / style_.raid_every) % targets_.size()];
    const Turn beat = now() % style_.raid_every;
    if (beat == 0 && here() == post) return doing("raiding", strike_blind(out));
    if (beat == 1 && here() == post) return doing("raiding", enter(out));
    if (beat == 2 && here() == post + out)
        return doing("raiding", strike_blind(post == hub_ ? opposite(out) : step_between(post, hub_)));
    return std::nullopt;
}

wire::Command Styled::go_to(const Cell& post) {
    const wire::Command step = travel(post, hub_);
    if (std::holds_alternative<wire::Attack>(step))
        waits_until_ = std::max(waits_until_, now() + static_cast<Turn>(draw() % (style_.patience + 1)));
    else if (now() <= waits_until_ && rules().is_safe(here(), now()))
        return doing("going to its post", wire::Wait{});
    return doing("going to its post", step);
}

wire::Command Styled::guard() {
    const auto gaps = directions_where([&](Direction side) { return seen().is_air(side) && here() + side != hub_; });
    const std::optional<Direction> gap = any_of(gaps);
    if (gap && style_.builds_walls) return doing("walling itself in", wall(*gap));
    const std::optional<Direction> aim = distance(here(), hub_) == 1 ? step_between(here(), hub_) : gap;
    return doing("guarding", aim && style_.strikes_blind ? strike_blind(*aim) : wire::Wait{});
}

wire::Command Styled::strike_blind(Direction side) const {
    return seen().is_teammate(side) ? wire::Command(wire::Wait{}) : wire::Attack{side};
}

} // namespace bots::eight_d
