#pragma once

#include "viewer/scene.hpp"

namespace viewer::referee {

std::unique_ptr<Scene> make_scene();

} // namespace viewer::referee
