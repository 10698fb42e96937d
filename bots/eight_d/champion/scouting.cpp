// How a member looks for enemies that sit still.

#include "bots/eight_d/champion/champion.hpp"

namespace bots::champion {

/// A hole near the centre that is filled again shows that an enemy stands on a post next to it.
void Champion::note_mended_wall() {
    if (!known_.was_hole_refilled()) return;
    const Cell hole = known_.own_hole()->cell;
    const bool is_approach = orders_.task == Orders::Task::approach;
    if (!is_approach && distance(hole, orders_.hub) <= 2) return; // A teammate's work.
    const std::vector<Cell> posts = known_.unseen_posts_next_to(hole);
    if (posts.size() == 1 && known_.threats_next_to(hole) == 0)
        known_.learn(posts[0], {Sighting::Kind::sitting, now(), rules_->health});
    if (!posts.empty() && is_approach) known_.learn(rules_->centre(), {Sighting::Kind::surrounded, now()});
}

Champion::Answer Champion::scout() {
    const bool has_found = std::ranges::any_of(known_.sightings(), [&](const auto& entry) {
        return entry.second.kind == Sighting::Kind::sitting && entry.second.turn > orders_.given;
    });
    const bool must_turn_back = now() + travel_turns(distance(known_.here(), orders_.hub) - 2) >= orders_.back_by;
    if (!orders_.is_scouting() || has_found || must_turn_back) return std::nullopt;
    const std::size_t rank = std::ranges::find(orders_.members, seen_->id) - orders_.members.begin();
    return orders_.task == Orders::Task::scout_centre ? scout_centre(rank) : scout_corners(rank);
}

/// The members share out the posts, so that two seldom pay for the same find.
Champion::Answer Champion::scout_centre(std::size_t rank) {
    const std::vector<Cell> suspects = suspect_posts(*rules_, known_.sightings(), now());
    std::optional<std::vector<Cell>>& posts = progress_.posts;
    if (!posts) {
        posts.emplace();
        for (std::size_t index = rank; index < suspects.size(); index += orders_.members.size())
            posts->push_back(suspects[index]);
    }
    std::erase_if(*posts, [&](const Cell& post) { return std::ranges::count(suspects, post) == 0; });
    return posts->empty() ? std::nullopt : travel({.cell = posts->front(), .until = now()}, "scouting the centre");
}

/// Hiders like corners, which have the fewest neighbours. A team can agree on the first or the last without a word.
Champion::Answer Champion::scout_corners(std::size_t rank) {
    constexpr int steps_to_a_wall = 3;
    if (rules_->is_wounded(seen_->request.health) && orders_.hub == rules_->centre()) return std::nullopt;
    // From inside a wall it sees whoever built it.
    std::optional<Cell> wall;
    for (const Cell& cell : known_.enemy_walls()) {
        const bool is_nearer =
            distance(cell, known_.here()) <= (wall ? distance(*wall, known_.here()) - 1 : steps_to_a_wall);
        const bool is_harmless =
            cell != rules_->centre() && distance(cell, orders_.hub) > 2 && known_.threats_next_to(cell) == 0;
        if (is_nearer && is_harmless && rules_->is_safe(cell, orders_.back_by)) wall = cell;
    }
    if (wall) return travel({.cell = *wall, .enter = true, .until = now()}, "digging into a wall");

    const int last = rules_->side - 1;
    std::optional<Cell>& corner = progress_.corner;
    if (!corner) {
        corner = Cell::all(rank == 0 ? 0 : last);
        for (int axis = 0; (rank > 1 || scouting_trips_ > 0) && axis < axis_count; ++axis)
            corner = corner->with(axis, random_() % 2 == 0 ? 0 : last);
        ++scouting_trips_;
    }
    const auto safe_corner = [&] { return rules_->nearest_safe(*corner, orders_.back_by); };
    for (int tries = 0; tries < 20 && known_.content(safe_corner()) != Knowledge::Content::unknown; ++tries) {
        const int axis = static_cast<int>(random_() % axis_count);
        corner = corner->with(axis, last - (*corner)[axis]);
    }
    return travel({.cell = safe_corner(), .until = now()}, "scouting");
}

} // namespace bots::champion
