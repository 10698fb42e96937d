#pragma once

#include "worlds/random.hpp"

#include <vector>

namespace arena {

/// Which bots play each round of one size, so that all play and meet about equally often. It has no end.
class GroupSequence {
public:
    GroupSequence(int bots, int players, bool gauntlet);

    /// Places in the batch's list of bots, in the order of their first seats.
    std::vector<int> next();
    /// Of each group, and so the matches of its round.
    int group_size() const { return group_size_; }
    /// Any multiple of this treats the bots evenly.
    std::int64_t even_rounds() const;
    /// Whether every two bots have met so far, or in a gauntlet the first has met all.
    bool all_have_met() const { return pairs_met_ == pairs_to_meet(); }
    /// The number of rounds before which that cannot be so.
    std::int64_t fewest_rounds_to_meet() const;

private:
    std::int64_t pairs_to_meet() const;
    std::vector<int> pair_of(std::int64_t round) const;
    std::vector<int> least_used_group();

    int bots_;
    bool gauntlet_;
    int group_size_;
    std::int64_t next_round_ = 0;
    std::vector<std::int64_t> rounds_played_;
    std::vector<std::vector<std::int64_t>> meetings_;
    std::int64_t pairs_met_ = 0;
    worlds::Random tie_breaks_{0}; ///< Not from the seed, so that it takes the same number of games to meet.
};

} // namespace arena
