#pragma once

#include "arena/standings/standings.hpp"

/// The parts of the standings' text that metrics, --by and --worst add. Each is empty if there is nothing to say.
namespace arena {

std::string metrics_text(const Standings& standings);
std::string breakdown_text(const Standings& standings);
std::string worst_text(const Standings& standings);

} // namespace arena
