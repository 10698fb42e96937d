#pragma once

#include "arena/match/process_seats.hpp"
#include "arena/referee/engine_match.hpp"
#include "arena/referee/referee.hpp"
#include "arena/replay/recorder.hpp"
#include "arena/runner/runner.hpp"

namespace arena {

/// One match between child processes, from their start to the result.
class RunningMatch {
public:
    /// Starts the bots, and the referee if there is one. An engine runs the whole match here, and `play` goes through
    /// it.
    RunningMatch(const Runner& runner, MatchRequest request);

    const Match& match() const { return match_; }
    ProcessSeats& seats() { return seats_; }
    Result play(std::vector<Spectator*> spectators = {});
    /// After that: what a referee wrote of a match that is recorded, or nothing.
    std::string take_engine_record() { return std::move(engine_record_); }

private:
    void add_figures_of_bots(Result& result) const;

    const Runner* runner_;
    Match match_;
    CorePool::Lease cores_;
    std::unique_ptr<Recorder> recorder_;
    support::Descriptor log_lock_;
    std::unique_ptr<Spectator> event_log_;
    std::vector<Launch> launches_;
    ProcessSeats seats_; ///< With an engine, they are empty.
    std::vector<Entrant> entrants_;
    std::unique_ptr<Referee> referee_;
    std::unique_ptr<EngineMatch> engine_;
    bool recorded_;
    std::string engine_record_;
};

} // namespace arena
