#pragma once

#include "bots/behaviours/sources.hpp"
#include "bots/behaviours/vocabulary.hpp"

namespace bots::behaviours {

/// An action that can never do what it says, or a condition that can never hold.
struct FutilePhrase {
    std::string claim; ///< With its file and line.
    std::string reason;
    bool always_fails = false; ///< Of an action. Anything else may be meant, such as `wait until 0`.
};

/// For a bot that loads. A parameter may have any value, so nothing is found that depends on one.
std::vector<FutilePhrase> find_futile_phrases(const Sources& sources, const Vocabulary& vocabulary);

} // namespace bots::behaviours
