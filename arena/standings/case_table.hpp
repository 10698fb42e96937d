#pragma once

#include "arena/standings/outcome.hpp"
#include "worlds/seed.hpp"

#include <map>

namespace arena {

/// What each bot scored on each seed, in matches of one player. A *case* is a seed, and a run has *failed* if it had a
/// fault. A case that a bot has played several times counts once, with the mean of its runs.
class CaseTable {
public:
    struct Runs {
        int bot = 0;
        int count = 0;
        int solved = 0;
        float max_ms = 0;
        // Of those that are solved.
        double sum = 0;
        double sum_of_inverses = 0;
        double lowest = 0;
        double highest = 0;

        static Runs of(const Outcome::Player& player);
        double mean_score() const { return solved == 0 ? 0 : sum / solved; }
    };
    /// By the bots' numbers.
    using Case = std::vector<Runs>;

    void add(const Outcome& match);
    /// Many scorers die of a wrong answer. So a void match is a failure, if another bot has solved that case and this
    /// one has no result on it.
    void add_void(worlds::Seed seed, int bot);
    const std::map<worlds::Seed, Case>& by_seed() const { return by_seed_; }
    /// Over all runs that are solved.
    double lowest_score() const { return lowest_score_; }

private:
    std::map<worlds::Seed, Case> by_seed_;
    double lowest_score_ = 1;
};

/// Null if the bot has not played it.
const CaseTable::Runs* runs_of(const CaseTable::Case& all, int bot);

/// How the scores of a table compare.
class CaseScale {
public:
    CaseScale(const CaseTable& table, bool minimises, bool negative_scores);

    bool minimises() const { return minimises_; }
    /// Whether scores have ratios. Negative ones have none.
    bool is_relative() const { return is_relative_; }
    /// Nothing if all have failed.
    std::optional<double> best_in(const CaseTable::Case& all) const;
    bool holds_best(const CaseTable::Runs& runs, std::optional<double> best) const;
    /// From 0 to 100. It needs `is_relative`.
    double relative(const CaseTable::Runs& runs, std::optional<double> best) const;
    /// From 1, with a failed run last.
    double place(const CaseTable::Runs& runs, const CaseTable::Case& all) const;
    /// Of `bot` over `other` in the cases that both have played: in relative points, or else 100, 0 or -100.
    std::vector<double> leads(int bot, int other) const;

private:
    const CaseTable* table_;
    bool minimises_;
    bool is_relative_;
};

} // namespace arena
