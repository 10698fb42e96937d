#pragma once

#include "viewer/scene.hpp"

namespace viewer::botwar {

std::unique_ptr<Scene> make_scene();

} // namespace viewer::botwar
