#pragma once

#include "worlds/picture.hpp"

namespace worlds::referee {

std::unique_ptr<Illustrator> make_illustrator();

} // namespace worlds::referee
