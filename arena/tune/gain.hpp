#pragma once

#include "arena/statistics/pentanomial.hpp"
#include "arena/tune/round.hpp"
#include "worlds/seed.hpp"
#include <cmath>
#include <map>

namespace arena::tune {

/// By how much the first version is ahead.
struct Gain {
    double value = 0;
    std::optional<double> error; ///< Half of the 95% interval. One round gives none.
    double bound = HUGE_VAL;     ///< No gain can be further from 0.

    bool is_above_zero() const { return error && value > *error; }
    bool is_below_zero() const { return error && value < -*error; }
    /// With as many decimals as it takes to show on which side of 0 each end of the interval lies.
    std::string text(std::string_view unit) const;
};

/// Adds up rounds between the same two versions. A round is one sample.
class GainTally {
public:
    explicit GainTally(Rivals rivals) : rivals_(rivals) {}

    void add(const std::array<Performance, 2>& round);
    /// Also, for a round with one player.
    void add_relative_lead(worlds::Seed seed, double lead);

    std::int64_t rounds() const { return rounds_; }
    /// Nothing if there is no round, or no rival.
    std::optional<Gain> elo() const;
    /// Of the mean score. In a round in which a version faulted, it does not count as ahead.
    std::optional<Gain> score() const;
    /// In relative points. Here a case is one sample, however often it was played.
    /// For a bot that `may_fail`, the interval leaves room for failures that these cases have not shown.
    std::optional<Gain> relative(bool may_fail = false) const;
    std::int64_t cases() const { return std::ssize(leads_by_seed_); }
    /// The mean of a version. With one player, its score is that of the cases in which it did not fail.
    Performance mean(int side) const;

private:
    Gain elo_between_versions() const;
    Gain elo_against_opponents() const;

    Rivals rivals_;
    std::int64_t rounds_ = 0;
    PairShares pairs_;
    std::array<Performance, 2> sums_{};
    std::array<std::int64_t, 2> scored_rounds_{};
    std::array<double, 3> share_products_{};                       ///< The first's squared, both, the second's squared.
    std::map<worlds::Seed, std::pair<double, int>> leads_by_seed_; ///< Their sum, and how many.
    double score_leads_ = 0;
    double squared_score_leads_ = 0;
};

} // namespace arena::tune
