#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// The table of ratings with their intervals drawn, and the verdict on a pair.
std::string ratings_text(const Standings& standings, std::size_t max_rows = SIZE_MAX);
/// That, and scores, answer times, who beat whom and faults.
std::string standings_text(const Standings& standings);
std::string standings_json(const Standings& standings);
std::string standings_csv(const Standings& standings);

enum class StandingsFormat : std::uint8_t { text, json, csv };

/// CSV has no place for warnings, so they go to standard error.
std::string format_standings(const Standings& standings, StandingsFormat format);

} // namespace arena
