#pragma once

#include "arena/batch/batch.hpp"
#include "arena/runner/runner.hpp"
#include "arena/standings/results_file.hpp"

namespace arena {

/// All that decides the matches of a batch. How many are played, where and in what order, is no part of it.
struct BatchIdentity {
    const Runner& runner;
    worlds::Setup setup; ///< As given, with a place in its names for each player of a match.
    Schedule::Options schedule;
    std::vector<Entrant> entrants; ///< With their programs and fingerprints.

    /// Gives each entrant its program and fingerprint.
    void take_fingerprints();
    BatchLabel label() const;
    /// Throws BadInput, naming what differs, unless that match would have the same conditions now.
    void require_conditions_of(const Result& earlier) const;
};

/// What a batch takes over from its results file.
struct Resumption {
    Batch::History history;
    std::optional<BatchLabel> label; ///< Nothing if the file has no results.
};

/// Reads the file, checks that it is this batch's, and only then cuts off a torn line. The identity takes the file's
/// fingerprints and version of the rules and, unless `seed_given`, its seed. Throws BadInput, naming what differs.
Resumption resume(ResultsFile& file, BatchIdentity& identity, bool seed_given, worlds::FindRules find_rules);

} // namespace arena
