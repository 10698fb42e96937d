#pragma once

#include "bots/behaviours/definition.hpp"
#include "bots/behaviours/sources.hpp"
#include "bots/behaviours/vocabulary.hpp"

namespace bots::behaviours {

/// Reads no file: the texts are in memory. Throws BadInput, which names the file and line and suggests a cure.
Definition load_definition(const Sources& sources, const Vocabulary& vocabulary);

} // namespace bots::behaviours
