#pragma once

#include "arena/match/limits.hpp"
#include "arena/referee/referee_process.hpp"
#include "arena/referee/stand_in.hpp"
#include "arena/referee/transcript.hpp"

namespace arena {

/// A solver's one run on a case.
struct SolverRun {
    Transcript transcript{1};
    std::string answer;
    Duration time{};
    Duration cpu_time{};
    Status status = Status::ok;
    std::string reason; ///< It goes on from "the solver".
    /// The tester hung up after a long wait. That is the cause, if it gives no good score.
    bool kept_tester_waiting = false;
    std::string stderr_tail;
};

/// Runs it with the case on its standard input, which is a file, as at AtCoder.
SolverRun run_solver_alone(const Launch& solver, const Limits& limits, std::string_view input,
                           const std::string& log_stem, const std::function<void()>& check_stop);
/// Runs it once the tester starts the stand-in, and until the tester has ended or has passed its time limit.
SolverRun run_solver_for(RefereeProcess& tester, const StandIn& stand_in, const Launch& solver, const Limits& limits,
                         const std::string& log_stem);

} // namespace arena
