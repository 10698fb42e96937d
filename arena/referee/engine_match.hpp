// Matches that an outside engine runs, with the protocols `scores` and `json`. The engine starts a `StandIn` for each
// bot. A `Relay` then starts the real one and stands in its pipes, and writes a `Transcript`. Once the engine is done,
// an `EngineMatch` answers the one loop from the transcripts, so that results, replays and displays are the usual ones.

#pragma once

#include "arena/match/result.hpp"
#include "arena/referee/engine_output.hpp"
#include "arena/referee/referee_process.hpp"
#include "arena/referee/transcript.hpp"

namespace arena {

/// Turn N of the match is each bot's own Nth turn, since the order between bots may be a matter of timing.
class EngineMatch final : public Answerer {
public:
    /// Runs the engine to its end. `match` has not begun, and `bots` has an entry for each player. Throws
    /// RefereeFailure.
    EngineMatch(const Match& match, std::span<const Launch> bots, const Limits& limits, RefereeProcess::Options options,
                bool keeps_record);

    void answer(Exchange& exchange) override;

    Duration cpu_time(SeatId id) const { return seats_[id].cpu_time; }
    const MetricLines& metrics(SeatId id) const { return seats_[id].transcript.metrics(); }
    /// Adds what the engine reported and no message holds.
    void complete(Result& result) const;
    /// Empty unless the engine reports another seed than it was given.
    const std::string& seed_complaint() const { return seed_complaint_; }
    /// What the engine wrote to {replay}, if it was kept.
    const std::string& record() const { return record_; }

private:
    struct Seat {
        Transcript transcript;
        Duration cpu_time;
        std::optional<worlds::Departure> fault;
    };

    std::string message_after(Turn turn) const;

    std::vector<Seat> seats_;
    EngineOutput::Verdict verdict_;
    std::string record_;
    std::string seed_complaint_;
};

} // namespace arena
