#pragma once

#include "arena/batch/match_source.hpp"
#include "arena/standings/index_set.hpp"
#include "arena/standings/scoreboard.hpp"
#include "arena/tune/signs.hpp"
#include "worlds/seed.hpp"

namespace arena::tune {

/// Hands out rounds that each compare two versions of the bot, and puts their results together again. To resume, `add`
/// the results of the file: only what they lack is handed out, and a round that was half played keeps its values.
class PairedRounds : public MatchSource {
public:
    /// Round N has the seed that the label's seed gives to round `first_draw + N` of a schedule.
    PairedRounds(const Lineup& lineup, BatchLabel label, Lineup::Names names, std::int64_t first_draw);

    std::optional<Assignment> next() override;
    void add(const Result& result) final;
    /// Its round stays open and teaches nothing, unless a resumed run gets a result for it.
    void add_void(const Result& /*result*/) final { ++voids_; }
    bool has_explained(const Result& result) const final { return result.index < played_.highest(); }

    std::int64_t games_played() const final { return played_.size(); }
    std::optional<std::int64_t> games_wanted() const final { return std::max(label_.games, games_played()); }
    Standings standings() const final { return scoreboard_.standings(roster_); }

    /// An even number.
    void want_games(std::int64_t games) { label_.games = games; }
    std::int64_t voids() const { return voids_; }
    bool is_finished() const { return games_played() + voids_ >= label_.games; }
    const Lineup& lineup() const { return *lineup_; }
    const Lineup::Names& names() const { return names_; }
    const BatchLabel& label() const { return label_; }
    const Roster& roster() const { return roster_; }
    const Signs& signs() const { return signs_; }

protected:
    void set_schedule(std::string schedule) { label_.schedule = std::move(schedule); }
    /// In place of any seed.
    void use_cases(std::vector<worlds::Seed> seeds, bool in_turn) {
        cases_ = std::move(seeds);
        takes_cases_in_turn_ = in_turn;
    }

private:
    struct OpenRound {
        Round round;
        int matches = 0;
    };

    worlds::Seed seed_of(std::int64_t round) const;
    virtual Versions draw(std::int64_t round) const = 0;
    virtual void learn(const Round& round) = 0;

    const Lineup* lineup_;
    BatchLabel label_;
    Lineup::Names names_;
    std::int64_t first_draw_;
    std::vector<worlds::Seed> cases_;
    bool takes_cases_in_turn_ = false;
    std::int64_t next_index_ = 0;
    std::int64_t voids_ = 0;
    std::map<std::int64_t, OpenRound> open_;
    IndexSet played_;
    Roster roster_;
    Scoreboard scoreboard_;
    Signs signs_;
};

} // namespace arena::tune
