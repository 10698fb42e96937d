#pragma once

#include "bots/behaviours/range.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace bots::behaviours {

struct Word {
    std::string_view name;
    std::string_view help;
    Range range;                   ///< Of a fact, or of the distance to a thing that is in sight.
    std::string_view only_for;     ///< The one kind of unit that can see this thing, if there is only one.
    bool may_name_an_area = false; ///< Then `distance to` means a bot's own area of that name, if it has one.
};

struct ActionWord {
    /// What is written after the name.
    enum class Takes : std::uint8_t { nothing, thing, direction, number };

    std::string_view name;
    Takes takes = Takes::nothing;
    std::string_view help;
    std::string_view only_for;     ///< The one kind of unit that can do it, if there is only one.
    Range range;                   ///< The numbers with which it does what it says.
    std::string_view why_in_range; ///< A sentence, without its full stop.
    bool fails_out_of_range = false;
};

/// What a game adds to the language. A GameUnit is asked for each word by its place in its list.
struct Vocabulary {
    std::vector<Word> facts;
    std::vector<Word> things; ///< What a unit can see, count and measure its distance to.
    std::vector<Word> areas;  ///< Tags of the places that the adapter adds.
    std::vector<ActionWord> actions;
    std::vector<std::string_view> directions;
    std::vector<std::string_view> unit_kinds; ///< Facts, of which one is 1 for each unit, and the rest 0.
};

} // namespace bots::behaviours
