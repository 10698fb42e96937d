#pragma once

#include "worlds/picture.hpp"

namespace worlds::eight_d {

std::unique_ptr<Scene> make_scene();

} // namespace worlds::eight_d
