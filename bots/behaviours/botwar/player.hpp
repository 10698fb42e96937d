#pragma once

#include "bots/behaviours/adapter.hpp"

namespace bots::behaviours::botwar {

const Adapter& adapter();

} // namespace bots::behaviours::botwar
