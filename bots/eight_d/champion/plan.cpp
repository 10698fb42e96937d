#include "bots/eight_d/champion/plan.hpp"

namespace bots::eight_d {
namespace {

/// The beats that a raid leaves its bots to take their first posts.
constexpr Turn gathering_steps(Tactic raid) { return raid == Tactic::sweep ? 3 : 1; }

} // namespace

Plan::Plan(const Rules& rules, std::uint64_t secret, int member)
    : rules_(&rules), key_(mix(secret, member / squad_size)), stations_(rules, key_, member % squad_size) {
    if (!rules.zone) return;
    add_opening();
    add_ending();
}

void Plan::add_opening() {
    const Tactic waiting = percent(20) ? Tactic::spread : Tactic::free;
    add(0, waiting);
    if (!percent(12)) return;
    // It keeps the enemy from counting on a quiet start in the plane.
    const Turn closing = turn_with_open_axes(4 + static_cast<int>(up_to(2)));
    add_raid(Tactic::sweep, closing - 6 - up_to(rules_->zone->interval() - 40), waiting);
}

void Plan::add_ending() {
    const Turn interval = rules_->zone->interval();
    const Turn three_open = turn_with_open_axes(3);
    if (percent(60)) {
        // Most teams are in the plane by now, so most of these end in a pincer. The others take its corners.
        add(three_open - 20 - up_to(interval / 2), Tactic::spread);
        if (percent(80)) add_raid(Tactic::pincer, three_open + 16 + up_to(interval - 24), Tactic::hold);
    } else if (percent(30)) {
        const Turn start = three_open - 3 - up_to(interval / 4);
        if (percent(50))
            add_raid(Tactic::sweep, start, Tactic::hold);
        else
            add(start, Tactic::hold);
    } else {
        add(three_open - interval, Tactic::free);
    }
    add(turn_with_open_axes(1) - warning_, Tactic::free);
}

void Plan::add(Turn start, Tactic tactic) {
    std::erase_if(spells_, [&](const Spell& spell) { return spell.start >= start; });
    spells_.push_back({start, tactic});
}

void Plan::add_raid(Tactic raid, Turn end, Tactic next) {
    const Turn steps = gathering_steps(raid) + (raid == Tactic::sweep ? 8 : 4);
    add(end - steps * beats - 1, raid);
    add(end, next);
}

Turn Plan::turn_with_open_axes(int open) const {
    return rules_->zone->interval() * (rules_->zone->closing_count() - open);
}

Plan::Spell Plan::spell_in(Turn turn) const {
    if (!rules_->zone) {
        // Nothing drives the enemy in, so it raids again and again.
        constexpr Turn length = Turn{12} * beats;
        constexpr std::array tactics{Tactic::sweep, Tactic::sweep, Tactic::spread, Tactic::free};
        return {turn - turn % length, tactics[mix(key_, turn / length) % tactics.size()]};
    }
    Spell found;
    for (const Spell& spell : spells_)
        if (spell.start <= turn) found = spell;
    return found;
}

Plan::Orders Plan::orders(Turn turn) const {
    const auto [start, tactic] = spell_in(turn);
    if (tactic == Tactic::free) return {};
    const bool is_raid = tactic == Tactic::sweep || tactic == Tactic::pincer;
    const Turn step = std::max<Turn>(0, (turn - start) / beats - gathering_steps(tactic));
    // A raid keeps to the axes that it had half-way.
    const int open = rules_->open_axes(is_raid ? start + Turn{4} * beats : turn + warning_);
    return {tactic, stations_.of(tactic, open, step, mix(key_, start)),
            is_raid ? static_cast<int>((turn - start) % beats) : 0};
}

} // namespace bots::eight_d
