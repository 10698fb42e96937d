#pragma once

#include "worlds/picture.hpp"

namespace worlds::eight_d {

std::unique_ptr<Illustrator> make_illustrator();

} // namespace worlds::eight_d
