#pragma once

#include "worlds/picture.hpp"

namespace worlds::referee {

std::unique_ptr<Scene> make_scene();

} // namespace worlds::referee
