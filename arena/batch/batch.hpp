#pragma once

#include "arena/batch/schedule.hpp"
#include "arena/standings/scoreboard.hpp"

namespace arena {

/// Which matches of a schedule are still to be played, and how those that were stand. It knows no thread or file.
/// Rounds are scored in the order of the schedule, so that short games do not bias a sequential test.
class Batch {
public:
    struct Extent {
        std::int64_t games = 0;
        Shard shard;
        std::optional<Hypotheses> sprt;
    };

    /// `played` are the results of an earlier run, as read by `roster`.
    Batch(const Schedule::Options& plan, const Extent& extent, Roster roster, std::deque<Outcome> played);

    /// Nothing once all are handed out, or the sequential test is decided.
    std::optional<ScheduledMatch> next();
    void add(const boost::json::object& result);

    std::int64_t games_wanted() const { return games_wanted_; }
    std::int64_t games_played() const { return games_played_; }
    Standings standings() const;

private:
    void hold(Outcome outcome);
    void score_whole_rounds();

    Schedule schedule_;
    Extent extent_;
    std::int64_t round_size_;
    std::int64_t games_wanted_ = 0;
    std::int64_t games_played_ = 0;
    std::int64_t next_index_ = 0;
    std::int64_t next_round_to_score_;
    std::map<std::int64_t, std::vector<Outcome>> unscored_rounds_;
    Roster roster_;
    Scoreboard scoreboard_;
    std::optional<Sprt> sprt_;
};

} // namespace arena
