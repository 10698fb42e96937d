#include "arena/tune/paired_rounds.hpp"

#include "arena/batch/schedule.hpp"
#include "arena/games/games.hpp"
#include <algorithm>
#include <cmath>

namespace arena::tune {
namespace {

double relative_lead_in(const Round& round, bool minimises) {
    constexpr double whole = 100;
    const auto& [first, second] = round.performances;
    if (first.faulted || second.faulted) return whole * (second.faulted - first.faulted);
    if (first.score == second.score) return 0;
    const double share = (first.score - second.score) / std::max(std::abs(first.score), std::abs(second.score));
    return whole * std::clamp(minimises ? -share : share, -1.0, 1.0);
}

} // namespace

PairedRounds::PairedRounds(const Lineup& lineup, BatchLabel label, Lineup::Names names, std::int64_t first_draw)
    : lineup_(&lineup), label_(std::move(label)), names_(std::move(names)), first_draw_(first_draw),
      roster_(find_rules) {}

worlds::Seed PairedRounds::seed_of(std::int64_t round) const {
    const worlds::Seed drawn = seed_of_round(*label_.seed, first_draw_ + round);
    if (cases_.empty()) return drawn;
    return cases_[(takes_cases_in_turn_ ? round : drawn) % cases_.size()];
}

std::optional<Assignment> PairedRounds::next() {
    while (played_.contains(next_index_)) ++next_index_;
    if (next_index_ >= label_.games) return std::nullopt;
    const std::int64_t index = next_index_++;
    const std::int64_t number = index / 2;
    Versions& versions = open_[number].round.versions;
    for (const int side : {0, 1})
        if (versions[side].empty()) versions[side] = draw(number)[side];
    return Assignment{index, seed_of(number), lineup_->seat(index, versions, names_), label_};
}

void PairedRounds::add(const Result& result) {
    const auto appearances = lineup_->read(result);
    if (!played_.insert(*result.index)) return;
    const Outcome outcome = *roster_.read(result);
    scoreboard_.add_round({&outcome, 1});
    signs_.add(result);

    const std::int64_t number = *result.index / 2;
    auto& [round, matches] = open_[number];
    round.number = number;
    const double weight = lineup_->rivals() == Rivals::other_version ? 0.5 : 1;
    for (const int side : {0, 1}) {
        if (!appearances[side]) continue;
        const auto& [values, performance] = *appearances[side];
        round.versions[side] = values;
        round.performances[side].win_share += weight * performance.win_share;
        round.performances[side].score += weight * performance.score;
        round.performances[side].faulted = round.performances[side].faulted || performance.faulted;
    }
    if (++matches < 2) return;
    round.seed = result.seed;
    if (lineup_->rivals() == Rivals::none)
        round.relative_lead = relative_lead_in(round, result.solved && result.solved->minimises);
    learn(round);
    open_.erase(number);
}

} // namespace arena::tune
