#pragma once

#include "bots/behaviours/definition.hpp"
#include "bots/behaviours/sources.hpp"
#include "bots/behaviours/vocabulary.hpp"
#include "bots/params.hpp"

namespace bots::behaviours {

/// Reads no file: the texts are in memory. Throws BadInput, which names the file and line and suggests a cure.
Definition load_definition(const Sources& sources, const Vocabulary& vocabulary, const GivenParams& given = {});
/// What stands below [params]. Throws BadInput.
std::vector<DeclaredParam> declared_params(const Sources& sources);

} // namespace bots::behaviours
