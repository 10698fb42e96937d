#pragma once

#include "worlds/rules.hpp"

namespace worlds::botwar {

const Rules& rules();

} // namespace worlds::botwar
