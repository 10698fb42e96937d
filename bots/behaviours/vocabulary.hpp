#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace bots::behaviours {

struct Word {
    std::string_view name;
    std::string_view help;
};

struct ActionWord {
    /// What is written after the name.
    enum class Takes : std::uint8_t { nothing, thing, direction, number };

    std::string_view name;
    Takes takes = Takes::nothing;
    std::string_view help;
};

/// What a game adds to the language. A GameUnit is asked for each word by its place in its list.
struct Vocabulary {
    std::vector<Word> facts;
    std::vector<Word> things; ///< What a unit can see, count and measure its distance to.
    std::vector<Word> areas;  ///< Tags of the places that the adapter adds.
    std::vector<ActionWord> actions;
    std::vector<std::string_view> directions;
};

} // namespace bots::behaviours
