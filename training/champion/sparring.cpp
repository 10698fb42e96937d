#include "training/champion/sparring.hpp"

#include "training/champion/book_learner.hpp"

namespace training {
namespace {

/// It may be a march that the champion does not have.
Tactic random_tactic(Dice& dice) {
    using enum Tactic::Motion;
    if (dice.percent(75)) return tactics[dice.below(tactic_count)];
    constexpr std::array marches{sweep, sweep, circle, slide, roam};
    const Tactic::Motion motion = marches[dice.below(marches.size())];
    return {motion, static_cast<Tactic::Shape>(dice.percent(75) ? 0 : dice.below(Tactic::shape_count)),
            motion == circle ? 2 : 1 + dice.below(4)};
}

/// Draws each trait anew with this chance, and the tactic of some slots in any case.
Rival changed(Rival rival, int percent, Dice& dice) {
    const auto change = [&]<typename Trait>(Trait& trait, std::initializer_list<int> values) {
        if (dice.percent(percent)) trait = static_cast<Trait>(dice.one_of(values));
    };
    auto& [kind, style, timetable, habits] = rival;
    change(style.formation, {0, 1, 1, 2, 2, 3});
    change(style.hub_axes, {0, 0, 0, 1, 2, 3, 5, 8});
    change(style.stay, {0, 0, 0, 5, 8, 16, 30});
    change(style.raid_every, {0, 0, 0, 4, 4, 5, 8, 13});
    change(style.warning, {1, 2, 4, 7, 12, 20, 28, 40});
    change(style.patience, {0, 0, 2, 4});
    change(style.hole_blows, {0, 1, 2, 2, 4, 4, 10});
    change(style.gathers_at, {8, 8, 8, 6, 5, 4});
    change(style.settles_at, {0, 2, 2, 3, 3, 3, 3, 3, 4, 7});
    change(style.builds_walls, {0, 1, 1});
    change(style.strikes_blind, {0, 1, 1});
    change(style.focuses, {0, 1});
    change(style.retreats, {0, 1});
    style.variation = dice.bits();

    change(habits.walls, {0, 1, 1, 1, 2, 3, 4, 4});
    change(habits.strikes_blind, {0, 1, 1, 1});
    change(habits.hole_blows, {0, 1, 2, 4, 4, 6});
    change(habits.patience, {0, 0, 0, 2, 4});
    change(habits.flees_from, {0, 0, 0, 2, 3});
    change(habits.dodges_for, {0, 0, 3, 14});
    change(habits.takes_centre_at, {-1, -1, 0, 1, 1, 2, 3});
    change(habits.late_warning, {-2, 1, 2, 4, 10});
    change(habits.last_health, {10, 14, 20, 40, 100, 100});

    if (percent == 100) timetable = BookLearner::blank_book().draw(dice.bits());
    const int first = dice.below(Timetable::slots);
    const int count = std::min(dice.one_of({1, 1, 2, 3, 6, 12}), Timetable::slots - first);
    std::fill_n(timetable.tactics.begin() + first, count, random_tactic(dice));
    for (int& warning : timetable.warnings) change(warning, {1, 2, 4, 8, 12, 16, 20});
    if (kind == Rival::drilled) change(timetable.beats, {2, 2, 3, 4});
    return rival;
}

} // namespace

Rival random_rival(Rival::Kind kind, Dice& dice) { return changed({.kind = kind}, 100, dice); }

void Sparring::fill(Dice& dice) {
    for (std::size_t index = 0; index < partners_.size(); ++index)
        partners_[index] = {random_rival(families[index / family_size], dice)};
}

void Sparring::record(Partner& partner, float points, Dice& dice) {
    constexpr int matches_per_trial = 24;
    partner.points += points;
    if (++partner.matches % matches_per_trial != 0) return;
    const std::ptrdiff_t family = (&partner - partners_.data()) / family_size;
    const Partner other = partners_[family * family_size + dice.below(family_size)];
    if (partner.share() < other.share()) {
        partner = {changed(other.rival, dice.percent(20) ? 100 : 12, dice)};
    } else if (partner.matches > 3 * matches_per_trial) {
        // The learner has changed since the first matches.
        partner.points *= 0.75F;
        partner.matches -= matches_per_trial;
    }
}

} // namespace training
