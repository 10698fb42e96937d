#pragma once

#include "bots/behaviours/definition.hpp"
#include "bots/behaviours/name_table.hpp"

namespace bots::behaviours {

// These throw BadInput.

/// One condition, or several that are joined by `and` and `or`. All of those in the list must hold.
Conditions read_conditions(const Phrase& phrase, NameTable& name_table);
Action read_action(const Phrase& phrase, NameTable& name_table);

} // namespace bots::behaviours
