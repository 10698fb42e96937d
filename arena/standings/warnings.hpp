#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// The reasons for which these standings may say less than they seem to. `roster` has read their results.
std::vector<Standings::Warning> warnings_about(const Standings& standings, const Roster& roster, const RatingFit& fit);

} // namespace arena
