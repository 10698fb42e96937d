#include "arena/batch/group_sequence.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace arena {

GroupSequence::GroupSequence(int bots, int players, bool gauntlet)
    : bots_(bots), gauntlet_(gauntlet), group_size_(std::min(bots, players)), rounds_played_(bots),
      meetings_(bots, std::vector<std::int64_t>(bots)) {}

std::vector<int> GroupSequence::next() {
    const std::int64_t round = next_round_++;
    std::vector<int> group = group_size_ == 2 && !gauntlet_ ? pair_of(round) : least_used_group();
    std::ranges::sort(group);
    // Rotations keep neighbours together, so each round seats them afresh.
    if (round > 0 && group_size_ > 2) tie_breaks_.shuffle(group);
    for (const int bot : group) {
        ++rounds_played_[bot];
        for (const int other : group)
            if (meetings_[bot][other]++ == 0 && bot < other && (bot == 0 || !gauntlet_)) ++pairs_met_;
    }
    return group;
}

/// The circle method: one bot stays put while the others move round it. Of an odd number, one sits out each lap.
std::vector<int> GroupSequence::pair_of(std::int64_t round) const {
    const bool odd = bots_ % 2 != 0;
    const int moving = odd ? bots_ : bots_ - 1;
    const int pairs_a_lap = bots_ / 2;
    const auto lap = static_cast<int>(round / pairs_a_lap % moving);
    const auto reach = static_cast<int>(round % pairs_a_lap) + (odd ? 1 : 0);
    if (reach == 0) return {lap, moving};
    return {(lap + reach) % moving, (lap + moving - reach) % moving};
}

std::vector<int> GroupSequence::least_used_group() {
    std::vector<int> waiting(bots_);
    std::iota(waiting.begin(), waiting.end(), 0);
    tie_breaks_.shuffle(waiting);
    std::vector<std::int64_t> met_with_group(bots_);
    const auto use = [&](int bot) {
        return std::tuple(!(gauntlet_ && bot == 0), rounds_played_[bot], met_with_group[bot]);
    };
    std::vector<int> group;
    while (std::ssize(group) < group_size_) {
        const auto chosen = std::ranges::min_element(waiting, {}, use);
        group.push_back(*chosen);
        waiting.erase(chosen);
        for (const int bot : waiting) met_with_group[bot] += meetings_[group.back()][bot];
    }
    return group;
}

std::int64_t GroupSequence::pairs_to_meet() const {
    if (group_size_ == 1) return 0;
    return gauntlet_ ? bots_ - 1 : bots_ * (bots_ - 1) / 2;
}

std::int64_t GroupSequence::even_rounds() const {
    if (group_size_ == bots_) return 1;
    if (gauntlet_) return (bots_ - 1) / std::gcd(bots_ - 1, group_size_ - 1);
    return group_size_ == 2 ? bots_ * (bots_ - 1) / 2 : bots_ / std::gcd(bots_, group_size_);
}

std::int64_t GroupSequence::fewest_rounds_to_meet() const {
    if (group_size_ == 1) return bots_;
    const std::int64_t pairs_a_round = gauntlet_ ? group_size_ - 1 : group_size_ * (group_size_ - 1) / 2;
    return (pairs_to_meet() + pairs_a_round - 1) / pairs_a_round;
}

} // namespace arena
