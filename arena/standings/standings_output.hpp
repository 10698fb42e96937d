#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// The table of ratings with their intervals drawn, and the verdict on a pair.
std::string ratings_text(const Standings& standings, std::size_t max_rows = SIZE_MAX);
/// That, and scores, answer times, who beat whom and faults.
std::string standings_text(const Standings& standings);
std::string standings_json(const Standings& standings);
std::string standings_csv(const Standings& standings);

inline std::string format_standings(const Standings& standings, bool as_json, bool as_csv) {
    return as_json ? standings_json(standings) : as_csv ? standings_csv(standings) : standings_text(standings);
}

} // namespace arena
