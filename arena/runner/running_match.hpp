#pragma once

#include "arena/match/process_seats.hpp"
#include "arena/referee/referee.hpp"
#include "arena/replay/recorder.hpp"
#include "arena/runner/runner.hpp"

namespace arena {

/// One match between child processes, from their start to the result.
class RunningMatch {
public:
    /// Starts the bots, and the referee if there is one. Not for a referee that starts the bots itself.
    RunningMatch(const Runner& runner, MatchRequest request);

    const Match& match() const { return match_; }
    ProcessSeats& seats() { return seats_; }
    Result play(std::vector<Spectator*> spectators = {});

private:
    const Runner* runner_;
    Match match_;
    CorePool::Lease cores_;
    std::unique_ptr<Recorder> recorder_;
    support::Descriptor log_lock_;
    std::unique_ptr<Spectator> event_log_;
    ProcessSeats seats_;
    std::vector<Entrant> entrants_;
    std::unique_ptr<Referee> referee_;
};

} // namespace arena
