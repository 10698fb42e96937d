#pragma once

#include "viewer/scene.hpp"

namespace viewer::halite {

std::unique_ptr<Scene> make_scene();

} // namespace viewer::halite
