#include "arena/batch/batch.hpp"

#include <algorithm>

namespace arena {

Batch::Batch(const Schedule::Options& plan, const Extent& extent, Roster roster, std::deque<Outcome> played)
    : schedule_(plan), extent_(extent), round_size_(schedule_.matches_per_round()),
      next_round_to_score_(extent.shard.number - 1), roster_(std::move(roster)) {
    if (extent.sprt) sprt_ = {*extent.sprt};
    for (std::int64_t round = next_round_to_score_; round * round_size_ < extent.games; round += extent.shard.count)
        games_wanted_ += std::min(round_size_, extent.games - round * round_size_);
    for (; !played.empty(); played.pop_front()) hold(std::move(played.front()));
    score_whole_rounds();
}

std::optional<ScheduledMatch> Batch::next() {
    while (next_index_ < extent_.games && !(sprt_ && sprt_->decided())) {
        ScheduledMatch fixture = schedule_.next();
        const std::int64_t round = next_index_++ / round_size_;
        if (!extent_.shard.holds(round) || round < next_round_to_score_) continue;
        const auto held = unscored_rounds_.find(round);
        if (held == unscored_rounds_.end() || std::ranges::count(held->second, fixture.index, &Outcome::index) == 0)
            return fixture;
    }
    return std::nullopt;
}

void Batch::add(const boost::json::object& result) {
    hold(roster_.read(result));
    score_whole_rounds();
}

void Batch::hold(Outcome outcome) {
    const std::int64_t round = outcome.index / round_size_;
    std::vector<Outcome>& matches = unscored_rounds_[round];
    const auto place = std::ranges::lower_bound(matches, outcome.index, {}, &Outcome::index);
    if (place != matches.end() && place->index == outcome.index) return;
    if (outcome.index < extent_.games && extent_.shard.holds(round)) ++games_played_;
    matches.insert(place, std::move(outcome));
}

void Batch::score_whole_rounds() {
    for (;; next_round_to_score_ += extent_.shard.count) {
        const auto round = unscored_rounds_.find(next_round_to_score_);
        if (round == unscored_rounds_.end() || std::ssize(round->second) < round_size_) return;
        scoreboard_.add_round(round->second);
        unscored_rounds_.erase(round);
        if (sprt_ && !sprt_->decided()) sprt_ = test_hypotheses(scoreboard_.pentanomial(), sprt_->hypotheses);
    }
}

Standings Batch::standings() const {
    Scoreboard all = scoreboard_;
    for (const auto& [round, matches] : unscored_rounds_) all.add_round(matches);
    Standings standings = all.standings(roster_);
    standings.sprt = sprt_;
    return standings;
}

} // namespace arena
