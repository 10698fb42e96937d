#pragma once

#include "arena/batch/match_source.hpp"
#include "arena/frozen/entries.hpp"
#include "arena/league/case_chooser.hpp"
#include "arena/league/fitness.hpp"
#include "arena/league/interval_goal.hpp"
#include "arena/league/kept_replays.hpp"
#include "arena/league/league_results.hpp"
#include "arena/league/round_chooser.hpp"
#include "arena/league/run_file.hpp"
#include "support/time_share.hpp"
#include "worlds/seed.hpp"

#include <future>

namespace arena {

/// One run of a league: the source of its matches. It keeps an eye on the folder, for other runs' results and for bots
/// that come and go.
class League final : public MatchSource {
public:
    struct Options {
        std::optional<std::int64_t> games;
        std::optional<double> until;      ///< The widest interval that will do, in Elo.
        std::optional<worlds::Seed> seed; ///< The league's. Each run still has seeds of its own.
        bool lasts = false;               ///< Then it may wait for bots, and has `games` more whenever one joins.
    };

    /// Reads all results, and prepares the active bots. Throws BadInput if too few can play.
    League(const LeagueFolder& folder, Runner& runner, const worlds::Setup& setup, Fitness& fitness,
           const Options& options);

    ResultsFile& file() { return run_.file(); }
    /// Empty if none are recorded.
    std::string replay_folder() const;
    /// Why it ended before it had done what was asked. Empty if it did not.
    const std::string& shortfall() const { return shortfall_; }

    /// For one that `lasts`: returns once there is something to play. Throws Interrupted.
    void await_matches();

    std::optional<Assignment> next() override;
    void add(const Result& result) override;
    void add_void(const Result& result) override;
    bool has_explained(const Result& result) const override;
    bool stores_void(const Result& /*result*/) const override { return true; }
    void add_unfit(const UnfitBot& bot) override;
    bool refill() override;

    std::int64_t games_played() const override { return games_played_; }
    std::optional<std::int64_t> games_wanted() const override;
    Standings standings() const override;
    std::string newest_bot() const override;

private:
    void read_other_runs();
    void take_in(const Result& result);
    void list_active_bots();
    void start_preparing();
    /// Waits for it, and starts on the next.
    void take_in_newcomer();
    void take_in_all_newcomers();
    std::int64_t games_left() const;
    std::vector<int> bots_to_choose_from(std::size_t size) const;
    /// Its entrant is not told the `cause`, which may hold a rival's words.
    void sit_out(const std::string& name, const std::string& reason, const std::string& cause = {});
    void check_intervals();
    void compare_conditions(const Runner& runner, worlds::Setup setup) const;
    bool can_go_on() const;
    void continue_sizes();
    void start_round();
    void start_case();
    BatchLabel label() const;

    const LeagueFolder* folder_;
    BotContext context_;
    Fitness* fitness_;
    Options options_;
    std::optional<std::int64_t> games_for_a_newcomer_ = options_.lasts ? options_.games : std::nullopt;
    Entries entries_;
    KeptReplays replays_;
    RunFile run_;
    LeagueResults results_;
    RoundChooser chooser_;
    CaseChooser case_chooser_; ///< In place of that, with one player a match.
    worlds::Random seeds_;
    const worlds::Rules* rules_;
    bool has_started_ = false;

    /// By their numbers in the roster. Nothing for one that cannot start here.
    std::map<int, std::optional<Entrant>> entrants_;
    std::vector<int> active_;
    int voids_in_a_row_ = 0;
    bool has_any_result_ = false;
    bool intervals_are_done_ = false;
    std::string shortfall_;
    std::map<int, double> too_wide_; ///< With --until: by how many times each bot's interval is.
    std::map<std::string, int> voids_in_this_run_;
    std::optional<Result> latest_of_others_;
    std::deque<Assignment> round_;
    std::int64_t next_index_ = 0;
    std::int64_t next_round_ = 0; ///< Only to take the sizes in turn.
    std::int64_t games_played_ = 0;
    std::int64_t games_dropped_ = 0;
    support::TimeShare entries_time_{200};
    support::TimeShare results_time_{100};
    support::TimeShare intervals_time_{40};
    /// One newcomer at a time is prepared on a thread of its own, since a build can take minutes.
    std::string newcomer_;
    std::future<Entrant> preparation_;
};

} // namespace arena
