#pragma once

#include "worlds/rules.hpp"

namespace worlds::halite {

const Rules& rules();

} // namespace worlds::halite
