#include "bots/eight_d/champion/squad.hpp"

#include <random>

namespace bots::champion {

int squads_in_a_team(const Rules& rules) { return std::max(1, rules.team_size / 4); }

Squad Squad::of(const Rules& rules, int team, int id) {
    const int place = id % rules.team_size;
    Squad squad{team, place % squads_in_a_team(rules)};
    for (int other = squad.number; other < rules.team_size; other += squads_in_a_team(rules))
        squad.ids.push_back(id - place + other);
    return squad;
}

Cell post_of(const Rules& rules, const Cell& hub, int id) {
    int rank = id % rules.team_size / squads_in_a_team(rules);
    for (int axis = axis_count - 1; axis > 0; axis -= 2)
        for (const Direction side : {along(axis, -1), along(axis - 1, -1), along(axis, 1), along(axis - 1, 1)})
            if (rules.is_inside(hub + side) && hub + side != rules.centre() && rank-- == 0) return hub + side;
    return hub;
}

Cell camp_of(const Rules& rules, const Squad& squad, Turn now, std::int64_t choice) {
    constexpr int post_axes = 2;
    const bool is_main = squad.number == 0 && choice == 0;
    // Two steps out, bots that roam around the centre walk into the hub. Where all must take the centre in the end,
    // that would put the posts in reach of a team that holds it.
    const int open = std::max(0, rules.open_axes(now + hub_lasts) - post_axes);
    const int steps = std::min(open, is_main && !rules.zone ? 2 : 3);
    // It keeps to the axes that close late. At side 2 the centre is a corner, and only a choice of axes parts the
    // teams.
    const bool has_two_ways = is_main && rules.side > 2;
    const int axes = has_two_ways ? steps : std::min(open, steps + 2);
    std::seed_seq seeds{std::int64_t{squad.team}, std::int64_t{squad.number}, choice};
    std::mt19937 random(seeds);
    Cell camp = rules.centre();
    while (distance(camp, rules.centre()) < steps) {
        const int axis = axis_count - post_axes - 1 - static_cast<int>(random() % axes);
        const bool is_up = has_two_ways && squad.team < 2 ? squad.team == 0 : random() % 2 == 0;
        const Cell next = camp + along(axis, is_up ? 1 : -1);
        if (camp[axis] == rules.side / 2 && rules.is_inside(next)) camp = next;
    }
    return camp;
}

} // namespace bots::champion
