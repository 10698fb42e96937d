#pragma once

#include "arena/runner/runner.hpp"

namespace arena {

/// A `longer` trial goes on for a few seconds after the turns that are judged, to see which files the bot opens later.
enum class TrialLength : std::uint8_t { start, longer };

/// Plays the start of a match in which one bot takes every seat. Returns what went wrong, or nothing.
std::string fault_in_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant,
                           TrialLength length);
/// The same, for crashes alone.
std::string crash_in_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant);

} // namespace arena
