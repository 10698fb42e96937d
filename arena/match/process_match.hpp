#pragma once

#include "arena/match/entrant.hpp"
#include "arena/match/process_seats.hpp"
#include "arena/match/result.hpp"
#include "arena/replay/recorder.hpp"

namespace arena {

/// One match between child processes, from their start to the result.
class ProcessMatch {
public:
    /// Starts the bots: an entrant for each of the match's players. A `log_folder` is made if it is not there.
    ProcessMatch(Match match, std::vector<Entrant> entrants, const Limits& limits, const std::string& log_folder = {},
                 const std::string& replay_path = {});

    const Match& match() const { return match_; }
    ProcessSeats& seats() { return seats_; }
    Result play(std::vector<Spectator*> spectators = {});

private:
    Match match_;
    std::vector<Entrant> entrants_;
    Limits limits_;
    std::unique_ptr<Spectator> event_log_;
    std::unique_ptr<Recorder> recorder_;
    ProcessSeats seats_;
};

} // namespace arena
