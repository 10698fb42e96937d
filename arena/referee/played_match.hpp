#pragma once

#include "arena/referee/engine_output.hpp"
#include "arena/referee/transcript.hpp"

namespace arena {

/// All that is known of a match that has run outside the one loop.
struct PlayedMatch {
    struct Seat {
        Transcript transcript;
        Duration cpu_time;
        std::optional<worlds::Departure> fault;
        std::optional<Duration> whole_run; ///< Of a solver, which is not timed by turns.
    };

    std::vector<Seat> seats;
    EngineOutput::Verdict verdict;
    std::string record;         ///< What the engine wrote to {replay}, or a solver's answer.
    std::string seed_complaint; ///< Empty unless the engine reports another seed than it was given.
};

} // namespace arena
