#pragma once

#include "arena/batch/seed_list.hpp"
#include "worlds/random.hpp"

#include <optional>

namespace arena {

/// One match of a batch.
struct ScheduledMatch {
    std::int64_t index = 0;
    std::uint32_t seed = 0;
    std::vector<int> bots; ///< Per player, a place in the batch's list of bots.
};

/// From the seed of a batch. No two rounds below 2^32 get the same.
std::uint32_t seed_of_round(std::uint32_t seed, std::int64_t round);

/// The matches of a batch, in order and without end. A round is one seed and one group of bots, in every rotation.
class Schedule {
public:
    /// Goes up whenever the same options would give other matches.
    static constexpr int version = 1;

    struct Options {
        int bots = 2;
        int players = 2;
        bool gauntlet = false;
        std::uint32_t seed = 0;
        SeedList seeds; ///< If there are any, the rounds take these, and `seed` decides nothing.
    };

    explicit Schedule(const Options& options);

    ScheduledMatch next();
    int matches_per_round() const { return group_size_; }
    /// The games that use each of the listed seeds once.
    std::int64_t games_of_seeds() const;
    /// Any multiple of this treats the bots evenly.
    std::int64_t even_games() const;
    /// Whether every two bots have met so far, or in a gauntlet the first has met all.
    bool all_have_met() const { return pairs_met_ == pairs_to_meet(); }
    /// An even number of games before which that cannot be so.
    std::int64_t fewest_games_to_meet() const;
    /// The first even number of games after which it is so. This takes time by the cube of the number of bots.
    static std::int64_t games_to_meet(const Options& options);

private:
    std::int64_t pairs_to_meet() const;
    void start_round(std::int64_t round);
    std::vector<int> pair_of(std::int64_t round) const;
    std::vector<int> least_used_group();

    Options options_;
    int group_size_;
    std::int64_t next_index_ = 0;
    std::uint32_t round_seed_ = 0;
    std::vector<int> group_;
    std::vector<std::int64_t> rounds_played_;
    std::vector<std::vector<std::int64_t>> meetings_;
    std::int64_t pairs_met_ = 0;
    worlds::Random tie_breaks_{0}; ///< Not from the seed, so that it takes the same number of games to meet.
};

/// Every so-manyth round of a schedule.
struct Shard {
    int number = 1;
    int count = 1;

    bool holds(std::int64_t round) const { return round % count == number - 1; }
};

} // namespace arena
