#pragma once

#include "bots/behaviours/lexicon.hpp"
#include "bots/behaviours/plan.hpp"

namespace bots::behaviours {

// These throw BadInput.

/// One condition, or several that are joined by `and`.
Conditions read_conditions(const Phrase& phrase, Lexicon& lexicon);
Action read_action(const Phrase& phrase, Lexicon& lexicon);

} // namespace bots::behaviours
