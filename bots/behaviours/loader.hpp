#pragma once

#include "bots/behaviours/plan.hpp"
#include "bots/behaviours/sources.hpp"
#include "bots/behaviours/vocabulary.hpp"

namespace bots::behaviours {

/// Reads no file: the texts are in memory. Throws BadInput, which names the file and line and suggests a cure.
Plan load_plan(const Sources& sources, const Vocabulary& vocabulary);

} // namespace bots::behaviours
