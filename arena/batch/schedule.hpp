#pragma once

#include "arena/batch/group_sequence.hpp"
#include "arena/batch/seed_list.hpp"
#include "arena/match/match_sizes.hpp"
#include "worlds/seed.hpp"

#include <optional>

namespace arena {

/// One match of a batch.
struct ScheduledMatch {
    std::int64_t index = 0;
    worlds::Seed seed = 0;
    std::vector<int> bots; ///< Per player, a place in the batch's list of bots.
};

/// From the seed of a batch, and wide if that is. No two rounds below 2^32 get the same narrow one.
worlds::Seed seed_of_round(worlds::Seed seed, std::int64_t round);

/// Every so-manyth round of a schedule.
struct Shard {
    int number = 1;
    int count = 1;

    bool holds(std::int64_t round) const { return round % count == number - 1; }
};

/// The matches of a batch, in order and without end. A round is one seed and one group of bots, in every rotation.
/// A cycle is one round of each size.
class Schedule {
public:
    /// Goes up whenever the same options would give other matches.
    static constexpr int version = 1;

    struct Options {
        int bots = 2;
        MatchSizes players = 2;
        bool gauntlet = false;
        worlds::Seed seed = 0;
        SeedList seeds; ///< If there are any, the rounds take these, and `seed` decides nothing.
    };

    explicit Schedule(const Options& options);

    ScheduledMatch next();
    std::int64_t round_of(std::int64_t index) const;
    std::int64_t first_index_of(std::int64_t round) const;
    int matches_in(std::int64_t round) const;
    /// How many of the first `games` the shard holds.
    std::int64_t games_in_shard(const Shard& shard, std::int64_t games) const;
    /// The games that use each of the listed seeds once.
    std::int64_t games_of_seeds() const;
    /// Any multiple of this treats the bots evenly.
    std::int64_t even_games() const;
    /// Whether every two bots have met so far in rounds of one size, or in a gauntlet the first has met all.
    bool all_have_met() const;
    /// An even number of games before which that cannot be so.
    std::int64_t fewest_games_to_meet() const;
    /// The first even number of games after which it is so. This takes time by the cube of the number of bots.
    static std::int64_t games_to_meet(const Options& options);

private:
    std::int64_t games_per_cycle() const { return starts_in_cycle_.back(); }
    int rounds_per_seed() const;
    worlds::Seed seed_of(std::int64_t round) const;

    Options options_;
    /// Each size has its own, so that no bot gets more than its share of the large matches.
    std::vector<GroupSequence> groups_by_size_;
    std::vector<std::int64_t> starts_in_cycle_{0}; ///< Of each round, and then of the next cycle.
    std::int64_t next_index_ = 0;
    std::vector<int> group_;
};

} // namespace arena
