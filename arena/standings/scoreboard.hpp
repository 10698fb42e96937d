#pragma once

#include "arena/standings/case_table.hpp"
#include "arena/standings/rounds.hpp"
#include "arena/standings/standings.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <span>

namespace arena {

/// Adds rounds up, and keeps no match.
class Scoreboard {
public:
    /// The matches of one seed and one group of bots. A round that was cut short counts too.
    void add_round(std::span<const Outcome> matches);
    void add_all(const Rounds& rounds);

    /// From the side of the roster's first bot. It means something only between two bots.
    PairShares pair_shares(const Roster& roster) const;
    /// Likewise, with one player a match. Throws BadInput if scores are negative.
    Sprt test_cases(const Roster& roster, const Hypotheses& hypotheses) const;
    bool is_solo() const { return games_ > 0 && !has_larger_matches_; }
    /// Nothing unless all matches have one player.
    std::optional<CaseTable> cases(const Roster& roster) const;
    /// By the bots' numbers in the roster.
    RatingFit fit(const Roster& roster) const;
    Standings standings(const Roster& roster) const;

private:
    /// The sums from which a mean and its variance follow, with a round as one sample.
    struct Scores {
        std::int64_t rounds = 0;
        double origin = 0; ///< Taken off every score, so that the squares of large ones keep their precision.
        double sum = 0;
        double sum_squared = 0;
        double sum_by_games = 0;
        double games_squared = 0;
    };
    struct Totals : Standings::Counts {
        Scores scores;
        double total_ms = 0;
        std::vector<Standings::Record> against; ///< By number, as far as it has met any.
    };

    /// How a round went, in the order of the meetings' bots.
    using Course = boost::container::small_vector<Meeting, 1>;
    struct CourseHash {
        std::size_t operator()(const Course& course) const;
    };

    void add_match(const Outcome& match, const BotSet& group);
    void add_scores(std::span<const Outcome> matches, const BotSet& group);
    void add_pairs(std::span<const Outcome> matches, int bot);
    RoundCounts evidence(const Roster& roster) const;
    RatingFit fit(const RoundCounts& evidence, const Roster& roster) const;
    std::optional<Lead> lead_against_same_opponents(int bot, int other, const RoundCounts& evidence) const;
    std::vector<int> bots_that_played() const;
    Standings::Row row_of(int bot, const Roster& roster) const;

    std::int64_t games_ = 0;
    bool have_met_ = false;
    bool has_larger_matches_ = false;
    CaseTable cases_;
    std::vector<Totals> totals_;
    Course course_; ///< Of the round that is being added.
    boost::unordered_flat_map<Course, double, CourseHash> rounds_;
    PairShares pair_shares_; ///< Of the bot with the lower number.
};

} // namespace arena
