#include "arena/tune/paired_rounds.hpp"

#include "arena/batch/schedule.hpp"
#include "arena/games/games.hpp"

namespace arena::tune {

PairedRounds::PairedRounds(const Lineup& lineup, BatchLabel label, Lineup::Names names, std::int64_t first_draw)
    : lineup_(&lineup), label_(std::move(label)), names_(std::move(names)), first_draw_(first_draw),
      roster_(find_rules) {}

std::optional<Assignment> PairedRounds::next() {
    while (played_.contains(next_index_)) ++next_index_;
    if (next_index_ >= label_.games) return std::nullopt;
    const std::int64_t index = next_index_++;
    const std::int64_t number = index / 2;
    Versions& versions = open_[number].round.versions;
    for (const int side : {0, 1})
        if (versions[side].empty()) versions[side] = draw(number)[side];
    return Assignment{index, seed_of_round(*label_.seed, first_draw_ + number), lineup_->seat(index, versions, names_),
                      label_};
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
    learn(round);
    open_.erase(number);
}

} // namespace arena::tune
