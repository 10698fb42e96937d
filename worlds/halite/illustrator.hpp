#pragma once

#include "worlds/halite/world.hpp"
#include "worlds/picture.hpp"

namespace worlds::halite {

std::unique_ptr<Illustrator> make_illustrator();

/// What a ship has done in the last turn, such as "mining" or "under way".
std::string_view work_of(const Ship& ship, const World& world);

} // namespace worlds::halite
