#pragma once

#include "arena/batch/match_player.hpp"
#include "arena/batch/progress.hpp"
#include "arena/standings/results_file.hpp"
#include "arena/standings/standings_output.hpp"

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
void play_with_progress(MatchSource& source, const MatchPlayer& player, ResultsFile* file,
                        const SessionOptions& options);
/// That, and then prints the standings. It prints them too when a signal interrupts it.
Standings play_and_print(MatchSource& source, const MatchPlayer& player, ResultsFile* file,
                         const SessionOptions& options);

} // namespace arena
