#include "arena/batch/batch.hpp"

#include "arena/process/signals.hpp"

#include <algorithm>

namespace arena {

Batch::Batch(const Schedule::Options& schedule, const Extent& extent, std::vector<Entrant> entrants, BatchLabel label,
             History history)
    : schedule_(schedule), extent_(extent), entrants_(std::move(entrants)), label_(std::move(label)),
      next_round_to_score_(extent.shard.number - 1), roster_(std::move(history.roster)) {
    label_.until_all_meet = extent.until_all_meet;
    if (!entrants_.empty()) label_.first = entrants_[0].name;
    label_.shards = extent.shard.count;
    if (extent.sprt) sprt_ = {*extent.sprt};
    for (; !history.outcomes.empty(); history.outcomes.pop_front()) hold(std::move(history.outcomes.front()));
    score_whole_rounds();
}

std::optional<std::int64_t> Batch::games_wanted() const {
    return schedule_.games_in_shard(extent_.shard, extent_.games);
}

bool Batch::only_repeats() const {
    constexpr std::int64_t fewest_in_a_row = 40;
    // The more different matches there have been, the longer a new one may take to come.
    const std::int64_t different = games_played_ - roster_.repeats().count();
    return extent_.stops_at_repeats && schedule_.all_have_met() && games_played_ < games_wanted() &&
           !(sprt_ && sprt_->decided()) &&
           roster_.repeats().latest_in_a_row() >= std::max(fewest_in_a_row, 2 * different);
}

bool Batch::has_more() {
    if (next_index_ == schedule_.first_index_of(schedule_.round_of(next_index_)) && only_repeats()) return false;
    // Two bots that never play give no pairs, so their test would run to the last game.
    constexpr std::int64_t rounds_without_a_pair = 10;
    if (sprt_ && (sprt_->decided() ||
                  (sprt_->pairs == 0 && !scoreboard_.is_solo() && next_round_to_score_ >= rounds_without_a_pair)))
        return false;
    if (next_index_ == extent_.games && extent_.until_all_meet && !schedule_.all_have_met())
        extent_.games += schedule_.even_games();
    return next_index_ < extent_.games;
}

std::optional<Assignment> Batch::next() {
    while (has_more()) {
        throw_if_interrupted(); // A resumed batch may have millions of matches to pass over.
        const ScheduledMatch match = schedule_.next();
        const std::int64_t round = schedule_.round_of(next_index_++);
        if (!extent_.shard.holds(round) || round < next_round_to_score_) continue;
        if (std::ranges::count(unscored_rounds_.matches_of(round), match.index, &Outcome::index) > 0) continue;

        label_.games = extent_.games;
        Assignment assignment{match.index, match.seed, {}, label_};
        for (const int bot : match.bots) assignment.entrants.push_back(entrants_[bot]);
        start_failures_.apply(assignment.entrants);
        return assignment;
    }
    return std::nullopt;
}

void Batch::add(const Result& result) {
    if (extent_.keep_going) start_failures_.note(result);
    hold(*roster_.read(result));
    score_whole_rounds();
}

void Batch::add_void(const Result& result) {
    roster_.read(result);
    const std::int64_t round = schedule_.round_of(*result.index);
    ++voids_by_round_[round];
    score_whole_rounds();
}

void Batch::hold(Outcome outcome) {
    const std::int64_t round = schedule_.round_of(outcome.index);
    const bool is_wanted = outcome.index < extent_.games && extent_.shard.holds(round);
    if (unscored_rounds_.hold(round, std::move(outcome)) && is_wanted) ++games_played_;
}

void Batch::score_whole_rounds() {
    for (;; next_round_to_score_ += extent_.shard.count) {
        const std::int64_t round = next_round_to_score_;
        const std::int64_t ended = std::ssize(unscored_rounds_.matches_of(round)) + voids_by_round_[round];
        if (ended == 0 || ended < schedule_.matches_in(round)) return;
        voids_by_round_.erase(round);
        unscored_rounds_.score_and_forget(round, scoreboard_);
        if (sprt_ && !sprt_->decided()) test_hypotheses_now();
    }
}

void Batch::test_hypotheses_now() {
    if (!scoreboard_.is_solo()) {
        sprt_ = test_hypotheses(scoreboard_.pair_shares(roster_), sprt_->hypotheses);
        return;
    }
    // A test takes time by the number of cases, so it waits until there are a hundredth more.
    constexpr std::int64_t tests_per_growth = 100;
    const std::int64_t matches = next_round_to_score_ + 1;
    if (matches % 2 == 0 && (matches / 2 % (1 + matches / 2 / tests_per_growth) == 0 || matches + 2 > extent_.games))
        sprt_ = scoreboard_.test_cases(roster_, sprt_->hypotheses);
}

Standings Batch::standings() const {
    Standings standings = unscored_rounds_.added_to(scoreboard_).standings(roster_);
    standings.sprt = sprt_;
    if (sprt_) standings.sprt->tested = label_.first;
    // It knows its gaps: they are the other shards, or the matches under way.
    std::erase_if(standings.warnings, [](const Standings::Warning& warning) { return warning.kind == "missing"; });
    return standings;
}

} // namespace arena
