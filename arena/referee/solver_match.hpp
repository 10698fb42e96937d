#pragma once

#include "arena/match/limits.hpp"
#include "arena/referee/case_files.hpp"
#include "arena/referee/played_match.hpp"
#include "arena/referee/referee_process.hpp"

namespace arena {

/// One case of a contest, with the protocol `solver`: it runs the solver and the referee. Throws RefereeFailure.
PlayedMatch play_case(const Match& match, const CaseFiles& cases, Launch solver, const Limits& limits,
                      RefereeProcess::Options options);

} // namespace arena
