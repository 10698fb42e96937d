#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// What `--until` waits for: by name, how many times wider than `most` the interval is of each bot that `plays`. A bot
/// that is far from all the others has a wide one for good, and is done once it is clear which side of them it is on.
std::map<std::string, double> wider_than(double most, const Standings& standings,
                                         const std::function<bool(const std::string&)>& plays);

} // namespace arena
