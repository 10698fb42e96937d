#pragma once

#include "arena/runner/runner.hpp"

namespace arena {

/// Plays the start of a match in which one bot takes every seat. Returns what went wrong, or nothing.
std::string fault_in_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant);

} // namespace arena
