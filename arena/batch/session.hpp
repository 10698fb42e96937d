#pragma once

#include "arena/batch/match_player.hpp"
#include "arena/standings/results_file.hpp"
#include "arena/standings/standings_output.hpp"
#include "tui/standings/facts.hpp"

namespace arena {

struct SessionOptions {
    int jobs = 1;
    bool live = false; ///< Whether a terminal shows the live view.
    StandingsFormat format = StandingsFormat::text;
    bool keep_going = false;  ///< After a referee has failed.
    std::string how_to_go_on; ///< Said after an interruption.
    std::string title;
    /// If it is set, what it returns takes the place of the standings in the live view.
    std::function<tui::standings::Panel()> own_panel;
    /// Opens a replay in the viewer, and returns when the user leaves that.
    std::function<void(const std::string& path)> show_replay;
};

/// Plays all that the source hands out while it shows the progress. Throws Interrupted.
void play_with_progress(MatchSource& source, const MatchPlayer& player, ResultsFile* file,
                        const SessionOptions& options);
/// That, and then prints the standings. It prints them too when a signal interrupts it.
Standings play_and_print(MatchSource& source, const MatchPlayer& player, ResultsFile* file,
                         const SessionOptions& options);

} // namespace arena
