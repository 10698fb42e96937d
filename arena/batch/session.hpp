#pragma once

#include "arena/batch/match_player.hpp"
#include "arena/standings/results_file.hpp"
#include "arena/standings/standings_output.hpp"

namespace arena {

struct SessionOptions {
    int jobs = 1;
    bool live = false; ///< Whether a terminal shows the running standings.
    StandingsFormat format = StandingsFormat::text;
    bool keep_going = false;  ///< After a referee has failed.
    std::string how_to_go_on; ///< Said after an interruption.
};

/// Plays all that the source hands out while it shows the progress, and then prints the standings. It prints them too
/// when a signal interrupts it, and then throws Interrupted.
Standings play_and_print(MatchSource& source, const MatchPlayer& player, ResultsFile* file,
                         const SessionOptions& options);

} // namespace arena
