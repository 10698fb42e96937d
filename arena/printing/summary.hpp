#pragma once

#include "arena/match/result.hpp"

namespace arena {

/// "hunter wins after 31 turns (last standing)". The names are raw bytes.
std::string outcome_in_words(const Result& result);
/// The faults and first errors, after a blank line, or nothing.
std::string troubles_in(const Result& result);
/// The result as plain text for people.
std::string summary_of(const Result& result, const worlds::Rules& rules);

} // namespace arena
