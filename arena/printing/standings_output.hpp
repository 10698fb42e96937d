#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// How a league's bot compares with its version before, as one line with no line end. Empty if that is not known.
std::string version_text(const Standings::Row& row);
/// One line, or nothing without a sequential test.
std::string sprt_text(const Standings& standings);
/// The verdict on a pair, that of its sequential test, and those on a league's new versions.
std::string verdict_text(const Standings& standings);
/// The table of ratings with their intervals drawn, and that verdict.
std::string ratings_text(const Standings& standings, std::size_t max_rows = SIZE_MAX);
/// That, and scores, answer times, metrics, who beat whom and faults; or in their place what --by and --worst ask for.
std::string standings_text(const Standings& standings);
std::string standings_json(const Standings& standings);
std::string standings_csv(const Standings& standings);

enum class StandingsFormat : std::uint8_t { text, json, csv };

/// CSV has no place for warnings, so they go to standard error.
std::string format_standings(const Standings& standings, StandingsFormat format);

} // namespace arena
