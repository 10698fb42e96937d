#pragma once

#include "arena/batch/assignment_runner.hpp"
#include "arena/batch/progress.hpp"
#include "arena/results/results_file.hpp"
#include "arena/sandbox/cpu_quota.hpp"

namespace arena {

/// Handles the matches that had no outcome because the referee failed.
class VoidMatches {
public:
    explicit VoidMatches(bool keep_going) : keep_going_(keep_going) {}

    /// Throws RefereeFailure, unless the matches are to keep going and fewer than ten in a row have failed.
    void add(const Result& result, MatchSource& source, ResultsFile* file);
    void note_success() { in_a_row_ = 0; }

private:
    bool keep_going_;
    int in_a_row_ = 0;
};

/// Plays what the source hands out, so many matches at once, until it has no more for now. The first failure stops the
/// other matches and is thrown; so is Interrupted.
void play_matches(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file, int jobs,
                  VoidMatches& voids, ProgressListener& progress);

/// How many matches of so many seats the limit on open files has room for.
int matches_that_fit(std::size_t seats, bool logged);

} // namespace arena
