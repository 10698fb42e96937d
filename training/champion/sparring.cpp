#include "training/champion/sparring.hpp"

namespace training {
namespace {

/// Draws each trait anew with this chance.
Style changed(Style style, int percent, Dice& dice) {
    const auto change = [&]<typename Trait>(Trait& trait, std::initializer_list<int> values) {
        if (dice.percent(percent)) trait = static_cast<Trait>(dice.one_of(values));
    };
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
    return style;
}

} // namespace

Style random_style(Dice& dice) { return changed({}, 100, dice); }

void Sparring::fill(Dice& dice) {
    for (Partner& partner : partners_) partner = {random_style(dice)};
}

void Sparring::record(Partner& partner, float points, Dice& dice) {
    constexpr int matches_per_trial = 24;
    partner.points += points;
    if (++partner.matches % matches_per_trial != 0) return;
    const Partner other = draw(dice);
    if (partner.share() < other.share()) {
        partner = {changed(other.style, dice.percent(35) ? 100 : 20, dice)};
    } else if (partner.matches > 3 * matches_per_trial) {
        // The learner has changed since the first matches.
        partner.points *= 0.75F;
        partner.matches -= matches_per_trial;
    }
}

} // namespace training
