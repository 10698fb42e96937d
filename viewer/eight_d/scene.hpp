#pragma once

#include "viewer/scene.hpp"

namespace viewer::eight_d {

std::unique_ptr<Scene> make_scene();

} // namespace viewer::eight_d
