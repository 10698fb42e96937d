#pragma once

#include "arena/match/result.hpp"
#include "arena/standings/condition_log.hpp"
#include "arena/standings/index_set.hpp"
#include "arena/standings/outcome.hpp"

#include <set>

namespace arena {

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
        std::string command; ///< Plays that match again. Empty if the result says too little.
    };
    struct Bot {
        std::string name;
        std::string command;                     ///< The latest.
        std::string fingerprint;                 ///< The latest.
        std::shared_ptr<const FileHashes> files; ///< The latest that were recorded.
        std::set<std::string> fingerprints;
        std::set<std::string> arguments; ///< Of its commands, apart from paths.
        std::optional<Fault> first_fault;
    };
    struct Batch {
        BatchLabel label; ///< With the most games that any of its results names.
        IndexSet indexes;
    };

    /// Without `find_rules`, faults come with no command that repeats them.
    explicit Roster(worlds::FindRules find_rules = nullptr) : find_rules_(find_rules) {}

    /// Throws BadInput if it is of another game than those before it.
    Outcome read(const Result& result);

    const std::string& game() const { return game_; }
    const std::vector<Bot>& bots() const { return bots_; }
    /// Results that name no batch count as one.
    const std::vector<Batch>& batches() const { return batches_; }
    const ConditionLog& conditions() const { return conditions_; }

private:
    std::uint32_t note_batch(const Result& result);
    std::uint16_t note_bot(const Result::Player& player);

    worlds::FindRules find_rules_;
    std::string game_;
    std::vector<Bot> bots_;
    std::vector<Batch> batches_;
    ConditionLog conditions_;
    std::map<std::string, std::uint16_t, std::less<>> bot_numbers_;
    std::map<std::string, std::uint32_t, std::less<>> batch_numbers_;
};

} // namespace arena
