#pragma once

#include "arena/batch/assignment_runner.hpp"
#include "arena/batch/progress.hpp"
#include "arena/printing/standings_output.hpp"
#include "arena/results/results_file.hpp"

namespace arena {

struct SessionOptions {
    int jobs = 1;
    bool live = false; ///< Whether a person may be reading along.
    StandingsFormat format = StandingsFormat::text;
    bool keep_going = false;  ///< After a referee has failed.
    std::string how_to_go_on; ///< Said after an interruption.
    MakeListener make_listener;
};

/// Plays all that the source hands out and tells the listener. Throws Interrupted.
void play_with_progress(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file,
                        const SessionOptions& options);
/// That, and then prints the standings. It prints them too when a signal interrupts it.
Standings play_and_print(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file,
                         const SessionOptions& options);

} // namespace arena
