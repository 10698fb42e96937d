#pragma once

#include "arena/match/result.hpp"

namespace arena {

/// The result as plain text for people.
std::string summary_of(const Result& result, const worlds::Rules& rules);

} // namespace arena
