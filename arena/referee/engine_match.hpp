// Matches that an outside engine runs, with the protocols `scores` and `json`. The engine starts a `StandIn` for each
// bot. A `Relay` then starts the real one and stands in its pipes, and writes a `Transcript`. Once the engine is done,
// an `EngineMatch` answers the one loop from the transcripts, so that results, replays and displays are the usual ones.
// A contest's solver goes the same way; see solver_match.hpp.

#pragma once

#include "arena/match/result.hpp"
#include "arena/referee/played_match.hpp"

namespace arena {

/// Turn N of the match is each bot's own Nth turn, since the order between bots may be a matter of timing.
class EngineMatch final : public Answerer {
public:
    explicit EngineMatch(PlayedMatch played) : played_(std::move(played)) {}

    void answer(Exchange& exchange) override;

    Duration cpu_time(SeatId id) const { return played_.seats[id].cpu_time; }
    const MetricLines& metrics(SeatId id) const { return played_.seats[id].transcript.metrics(); }
    /// Adds what the engine reported and no message holds.
    void complete(Result& result) const;
    const std::string& seed_complaint() const { return played_.seed_complaint; }
    const std::string& record() const { return played_.record; }

private:
    std::string message_after(Turn turn) const;

    PlayedMatch played_;
};

} // namespace arena
