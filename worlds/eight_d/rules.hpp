#pragma once

#include "worlds/rules.hpp"

namespace worlds::eight_d {

const Rules& rules();

} // namespace worlds::eight_d
