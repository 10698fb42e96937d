#pragma once

#include "bots/behaviours/adapter.hpp"

namespace bots::behaviours::halite {

const Adapter& adapter();

} // namespace bots::behaviours::halite
