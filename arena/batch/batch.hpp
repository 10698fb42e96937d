#pragma once

#include "arena/batch/schedule.hpp"
#include "arena/batch/start_failures.hpp"
#include "arena/standings/open_rounds.hpp"

namespace arena {

/// Which matches of a schedule are still to be played, and how those that were stand. It knows no thread or file.
/// Rounds are scored in the order of the schedule, so that short games do not bias a sequential test.
class Batch final : public MatchSource {
public:
    struct Extent {
        std::int64_t games = 0;
        bool until_all_meet = false; ///< Then more games follow those, if they are needed.
        Shard shard;
        std::optional<Hypotheses> sprt;
        bool keep_going = false;
        bool stops_at_repeats = false;
    };
    /// The results of an earlier run, and the roster that has read them.
    struct History {
        Roster roster;
        std::deque<Outcome> outcomes;
    };

    Batch(const Schedule::Options& schedule, const Extent& extent, std::vector<Entrant> entrants, BatchLabel label,
          History history);

    /// Nothing once all are handed out, or the sequential test is decided.
    std::optional<Assignment> next() override;
    void add(const Result& result) override;
    void add_void(const Result& result) override;
    bool has_explained(const Result& result) const override {
        return result.index < roster_.batches()[0].indexes.highest();
    }
    bool stores_void(const Result& result) const override {
        return !roster_.voids().holds(0, *result.index, result.seed);
    }
    /// Whether it has ended early, because its matches only repeat each other.
    bool only_repeats() const;

    std::int64_t games_played() const override { return games_played_; }
    std::optional<std::int64_t> games_wanted() const override;
    std::optional<Sprt> sprt() const override { return sprt_; }
    Standings standings() const override;
    std::string newest_bot() const override { return entrants_.front().name; }

private:
    bool has_more();
    void hold(Outcome outcome);
    void score_whole_rounds();
    void test_hypotheses_now();

    Schedule schedule_;
    Extent extent_;
    std::vector<Entrant> entrants_;
    BatchLabel label_;
    StartFailures start_failures_;
    std::int64_t games_played_ = 0;
    std::int64_t next_index_ = 0;
    std::int64_t next_round_to_score_;
    OpenRounds<std::int64_t> unscored_rounds_;
    std::map<std::int64_t, std::int64_t> voids_by_round_; ///< Of those rounds.
    Roster roster_;
    Scoreboard scoreboard_;
    std::optional<Sprt> sprt_;
};

} // namespace arena
