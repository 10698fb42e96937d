#pragma once

#include "bots/eight_d/champion/rules.hpp"

#include <vector>

namespace bots::champion {

/// A team splits into squads of four to seven, which act apart. Squad 0 is the one that takes the centre.
struct Squad {
    int team = 0;
    int number = 0;
    std::vector<int> ids;

    static Squad of(const Rules& rules, int team, int id);
    int size() const { return static_cast<int>(ids.size()); }
};

int squads_in_a_team(const Rules& rules);
/// Where a member stands next to a hub. The posts on the axes that close last come first.
Cell post_of(const Rules& rules, const Cell& hub, int id);

/// A hub must stay in the safe zone for this long.
constexpr Turn hub_lasts = 45;
/// A hub a few steps from the centre, on which a squad agrees without a word. `choice` picks among several.
Cell camp_of(const Rules& rules, const Squad& squad, Turn now, std::int64_t choice = 0);

} // namespace bots::champion
