#pragma once

#include "arena/match/result.hpp"
#include "arena/standings/outcome.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

namespace arena {

/// Finds the matches that only repeat an earlier one: the same bots in the same seats, with the same digest.
class Repeats {
public:
    /// If its seed has changed nothing but the digest, a match is known `by_figures`: its turns, scores and metrics.
    void add(const Result& result, const Outcome& outcome, const BotSet& bots, bool by_figures);

    /// The share of the matches of this set of bots that are evidence.
    double share_of_evidence(const BotSet& bots) const;
    /// Of all matches, how many are not.
    std::int64_t count() const { return count_; }
    std::int64_t count_with(int bot) const;
    /// How many of the latest matches were repeats, all of them.
    std::int64_t latest_in_a_row() const { return in_a_row_; }

private:
    struct Tally {
        std::int64_t matches = 0;
        std::int64_t courses = 0;    ///< Different digests, for each seating.
        std::int64_t departures = 0; ///< Faultless matches that did not take the commonest course from their opening.

        std::int64_t repeats() const;
    };

    boost::unordered_flat_map<std::uint64_t, Tally> tallies_; ///< By the hash of their bots.
    boost::unordered_flat_map<std::uint64_t, std::int64_t> matches_by_course_;
    boost::unordered_flat_map<std::uint64_t, std::int64_t> commonest_by_opening_;
    std::int64_t in_a_row_ = 0;
    std::int64_t count_ = 0;
    std::vector<std::int64_t> by_bot_;
};

} // namespace arena
