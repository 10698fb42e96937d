#pragma once

#include "arena/standings/rounds.hpp"
#include "arena/standings/standings.hpp"

namespace arena {

/// The seconds since 1970 of a result's `ended_at`, or 0 if it is no such time.
std::uint32_t seconds_of(const std::string& ended_at);

/// The ratings at up to 40 points in time, the last of which is now.
std::vector<Standings::Checkpoint> history_of(Rounds rounds, const Roster& roster, const Standings& standings);

} // namespace arena
