#pragma once

#include "bots/behaviours/vocabulary.hpp"
#include "bots/behaviours/words.hpp"

#include <map>

namespace bots::behaviours {

/// Every name that a phrase of one bot may use. A name's place in its list is its number in the definition.
struct NameTable {
    /// Refuses names that are malformed, taken or too many.
    NameTable(const Vocabulary& game, const RawBot& raw);

    /// The number of a condition's key, which is new if the key is.
    int key(const std::string& text) { return keys.try_emplace(text, static_cast<int>(keys.size())).first->second; }

    const Vocabulary& vocabulary;
    const Params& params;
    Names facts, things, areas, actions, directions, activities, places, variables;
    std::map<std::string, int> keys;
};

} // namespace bots::behaviours
