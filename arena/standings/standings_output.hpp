#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// Whether no bot has had an opponent, so that only scores tell them apart.
bool is_solo(const Standings& standings);
/// "+-20", "-35 to +80" or "over +120". Empty if there is no such interval.
std::string interval_text(double elo, const std::optional<Interval>& interval);
/// "87%", or ">99%".
std::string brief_likelihood(double likelihood);
/// Of a rating's bar, in which an open end is a stub.
Interval drawn_ends(const Rating& rating);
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
