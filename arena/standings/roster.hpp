#pragma once

#include "arena/match/result.hpp"
#include "arena/query/metric_sums.hpp"
#include "arena/results/recorded_files.hpp"
#include "arena/standings/condition_log.hpp"
#include "arena/standings/index_set.hpp"
#include "arena/standings/outcome.hpp"
#include "arena/standings/repeats.hpp"
#include "arena/standings/void_log.hpp"
#include "worlds/seed.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <set>
#include <unordered_map>

namespace arena {

/// The `schedule` in the label of a league's results.
constexpr std::string_view league_schedule = "league";

/// Shrinks results to outcomes. It numbers their bots and batches as they turn up, and remembers what an outcome
/// leaves out about them.
class Roster {
public:
    /// The intervals of ratings take time by the cube of this.
    static constexpr std::size_t max_bots = 1000;

    /// A bot's fault in the earliest match in which it had one.
    struct Fault {
        std::int64_t index = 0;
        std::string status;
        std::string detail;
        std::string command;      ///< Plays that match again. Empty if the result says too little.
        bool seed_decides = true; ///< False if the referee was not sent it.
    };
    /// Of a bot in a league.
    struct Entry {
        std::string added;
        bool retired = false;
        std::string previous; ///< The name of its version before, if it has one.
        std::string note;
    };
    struct Bot {
        std::string name;
        std::string command; ///< The latest.
        RecordedFiles files;
        std::set<std::string> arguments; ///< Of its commands, apart from paths.
        std::optional<Fault> first_fault;
        /// The earliest that a game file's referee refused of it while it had no fault, after the index of that match.
        std::optional<std::pair<std::int64_t, std::string>> first_refusal;
        MetricSums metrics;
        std::optional<Entry> entry;
    };
    struct Batch {
        BatchLabel label; ///< With the most games that any of its results names.
        IndexSet indexes;
    };

    /// Without `find_rules`, faults come with no command that repeats them.
    explicit Roster(worlds::FindRules find_rules = nullptr) : find_rules_(std::move(find_rules)) {}

    /// Throws BadInput if it is of another game than those before it. Nothing if the match is void.
    std::optional<Outcome> read(const Result& result);

    /// For a result that is left out on purpose, so that its batch is not thought to lack it.
    void pass_over(const Result& result) { note_batch(result); }

    /// The number of a bot that may not have played yet. Throws BadInput past the limit.
    std::uint16_t enrol(const std::string& name);

    void set_entry(const std::string& name, Entry entry) { bots_[enrol(name)].entry = std::move(entry); }

    const std::string& game() const { return game_; }
    const std::vector<Bot>& bots() const { return bots_; }
    std::optional<int> number_of(const std::string& name) const;
    std::vector<MetricMean> mean_metrics(std::size_t bot) const { return bots_[bot].metrics.means(); }
    /// Whether the latest result had been read before, as when a file is named twice.
    bool latest_is_repeat() const { return latest_is_repeat_; }
    /// Results that name no batch count as one.
    const std::vector<Batch>& batches() const { return batches_; }
    const Repeats& repeats() const { return repeats_; }
    /// The matches of a game file that --turns has made draws.
    std::int64_t cut_off_draws() const { return cut_off_draws_; }
    const VoidLog& voids() const { return voids_; }
    /// The first bot of the batch, whichever of its results there are. Empty if there is none.
    const std::string& first_bot() const { return first_bot_; }
    /// Whether any result has this `schedule`.
    bool has_schedule(std::string_view schedule) const;
    const RecordedFiles& referee_files() const { return referee_files_; }
    /// When the earliest match ended. Empty if no result says.
    const std::string& first_ended_at() const { return first_ended_at_; }
    /// Of the first result that is a contest's case.
    const std::optional<Result::Case>& contest() const { return contest_; }
    /// The seed and the bot of each void match of a contest.
    const std::set<std::pair<worlds::Seed, int>>& void_cases() const { return void_cases_; }
    const std::unordered_map<worlds::Seed, Result::Case>& cases() const { return cases_; }
    /// Its seed, unless the results name it.
    std::string case_name(worlds::Seed seed) const;
    const ConditionLog& conditions() const { return conditions_; }

private:
    void note_game(const Result& result);
    void note_case(worlds::Seed seed, const Result::Case& solved);
    void note_first_bot(const Result& result);
    std::uint32_t note_batch(const Result& result);
    void note_troubles(const Result& result, const Result::Player& player, Bot& bot) const;
    std::uint16_t note_bot(const Result::Player& player, bool in_league);

    worlds::FindRules find_rules_;
    std::string game_;
    std::span<const std::string> counted_metrics_;
    bool latest_is_repeat_ = false;
    std::vector<Bot> bots_;
    std::vector<Batch> batches_;
    std::uint32_t latest_batch_ = 0;
    ConditionLog conditions_;
    Repeats repeats_;
    VoidLog voids_;
    std::int64_t cut_off_draws_ = 0;
    bool map_leaves_no_chance_ = false;
    std::string first_bot_;
    std::int64_t index_of_first_bot_ = INT64_MAX;
    RecordedFiles referee_files_;
    std::string first_ended_at_;
    std::optional<Result::Case> contest_;
    std::set<std::pair<worlds::Seed, int>> void_cases_;
    std::unordered_map<worlds::Seed, Result::Case> cases_;
    boost::unordered_flat_map<std::string, std::uint16_t> bot_numbers_;
    std::map<std::string, std::uint32_t, std::less<>> batch_numbers_;
};

} // namespace arena
