#pragma once

#include "worlds/seed.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace arena {

/// The seeds of --seeds, in their order. None is there twice.
using SeedList = std::vector<worlds::Seed>;

/// From a list such as `0-19,42`, or from the file of that name. Throws BadInput.
SeedList read_seed_list(const std::string& argument);
/// The shortest spelling, however the list was written.
std::string seed_list_text(const SeedList& seeds);

} // namespace arena
