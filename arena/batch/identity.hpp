#pragma once

#include "arena/batch/batch.hpp"
#include "arena/results/results_file.hpp"
#include "arena/runner/runner.hpp"

namespace arena {

/// All that decides the matches of a batch. How many are played, where and in what order, is no part of it.
struct BatchIdentity {
    Runner& runner;
    worlds::Setup setup; ///< As given, with a place in its names for each player of the largest match.
    Schedule::Options schedule;
    std::vector<Entrant> entrants;

    BatchLabel label() const;
    /// Takes that match's version of the rules and, unless `seed_given`, its batch's seed. Throws BadInput if it is of
    /// another game.
    void take_over_from(const Result& earlier, bool seed_given);
    /// Throws BadInput, naming what differs, unless that match would have the same conditions now.
    void require_conditions_of(const Result& earlier) const;
    /// Holds the bots and the referee to the files that the results in `path` record, from now on too. `entrant_of`
    /// turns a name in those into an entrant's. Throws BadInput, naming what differs.
    void continue_files(const Roster& roster, const std::string& path,
                        const std::function<std::string(const std::string&)>& entrant_of);
    bool has_bots_of(const BatchLabel& earlier, const Roster& roster,
                     const std::function<std::string(const std::string&)>& entrant_of) const;
};

/// Throws BadInput, naming the file, if a case in the results is not the one that its seed would play now.
void require_same_cases(const Roster& roster, const Runner& runner);

/// What a batch takes over from its results file.
struct Resumption {
    Batch::History history;
    std::optional<BatchLabel> label; ///< Nothing if the file has no results.
};

/// Reads the file, checks that it is this batch's, and only then cuts off a torn line. Throws BadInput, naming what
/// differs.
Resumption resume(ResultsFile& file, BatchIdentity& identity, bool seed_given, const worlds::FindRules& find_rules);

} // namespace arena
