#include "bots/behaviours/halite/ship_or_yard.hpp"

#include <algorithm>
#include <tuple>

namespace bots::behaviours::halite {
namespace {

using wire::Direction;

/// About how long a ship stays on a cell.
constexpr double turns_of_mining = 3;
/// The way home is shared among the cells of a trip.
constexpr double share_of_way_home = 0.3;

} // namespace

Step ShipOrYard::act(Call call) {
    const auto game_action = static_cast<GameAction>(call.action);
    if ((game_action == GameAction::spawn) != (request_.ship == nullptr)) return Step::failed;
    switch (game_action) {
    case GameAction::mine:
        return cargo() < wire::ship_capacity && known_map_[at_].halite > 0 ? Step::done : Step::failed;
    case GameAction::prospect: return prospect(call.number);
    case GameAction::seek: return seek(call.choice);
    case GameAction::flee: return flee(call.choice);
    case GameAction::step: sail(known_map_.map().stepped(at_, wire::headings[call.choice])); return Step::done;
    case GameAction::avoid: std::ranges::copy(find(call.choice), std::back_inserter(avoided_)); return Step::instant;
    case GameAction::pile_in: request_.piles_in = true; return Step::instant;
    case GameAction::build: return build();
    case GameAction::spawn: return spawn();
    }
    return Step::failed;
}

bool ShipOrYard::steer(Point to) {
    if (request_.ship != nullptr) sail(known_map_.position(to));
    return request_.ship != nullptr;
}

/// An enemy cannot close a depot, since what is wrecked on one is banked.
bool ShipOrYard::is_safe(Position cell) const {
    if (known_map_[cell].depot_distance == 0) return true;
    return !known_map_[cell].enemy &&
           std::ranges::none_of(avoided_, [&](Position other) { return known_map_.map().distance(cell, other) <= 1; });
}

/// MoveRequests for the cheapest step that leads closer. If that is taken the ship waits a turn, and then goes round.
void ShipOrYard::sail(Position to, bool ram) {
    const wire::Torus& map = known_map_.map();
    if (cargo() < wire::move_cost(known_map_[at_].halite)) return;
    memory_.left_from = at_;
    const auto drawback = [&](Direction move) {
        const Position cell = map.stepped(at_, move);
        const Position left = map.wrapped(to.x - cell.x, to.y - cell.y);
        const int longer_side = std::max(std::min(left.x, map.width - left.x), std::min(left.y, map.height - left.y));
        const bool waits_again = move == Direction::still && held_up_ && map.distance(at_, to) > 1;
        return std::tuple(!is_safe(cell), waits_again, map.distance(cell, to),
                          wire::move_cost(known_map_[cell].halite) / 5, longer_side);
    };
    request_.moves = {Direction::still};
    for (const Direction move : wire::headings) {
        const Position cell = map.stepped(at_, move);
        if (is_safe(cell)) request_.moves.push_back(move);
    }
    std::ranges::stable_sort(request_.moves, {}, drawback);
    for (const Direction move : wire::headings)
        if (ram && map.stepped(at_, move) == to) request_.moves.insert(request_.moves.begin(), move);
}

Step ShipOrYard::prospect(int least) {
    const wire::Torus& map = known_map_.map();
    const int rows = std::min(map.height, 2 * prospecting_range + 1);
    const int columns = std::min(map.width, 2 * prospecting_range + 1);
    std::optional<Position> best;
    double best_rate = 0;
    for (int row = 0; row < rows; ++row) {
        Position at = map.wrapped(at_.x - columns / 2, at_.y - rows / 2 + row);
        for (int column = 0; column < columns; ++column, at.x = at.x + 1 == map.width ? 0 : at.x + 1) {
            const KnownMap::Cell& cell = known_map_[at];
            if (cell.halite < least) continue;
            if (at != at_ && (cell.ship != nullptr || fleet_.claimed[map.cell_number(at)])) continue;
            const double turns = turns_of_mining + std::abs(row - rows / 2) + std::abs(column - columns / 2) +
                                 share_of_way_home * cell.depot_distance;
            // Enemies move on, so inspiration is counted at less than it would yield now.
            const double rate = static_cast<double>(cell.halite) * (known_map_.inspires(at) ? 2 : 1) / turns;
            if (rate <= best_rate) continue;
            best = at;
            best_rate = rate;
        }
    }
    if (!best) return Step::failed;
    if (best == at_) return Step::instant;
    memory_.claim = best;
    fleet_.claimed[map.cell_number(*best)] = true;
    sail(*best);
    return Step::running;
}

Step ShipOrYard::seek(int thing) {
    const std::vector<Position> found = find(thing);
    if (found.empty()) return Step::failed;
    const Position nearest =
        std::ranges::min(found, {}, [&](Position at) { return known_map_.map().distance(at_, at); });
    sail(nearest, true);
    return known_map_.map().distance(at_, nearest) == 1 ? Step::done : Step::running;
}

Step ShipOrYard::flee(int thing) {
    const std::vector<Position> threats = find(thing);
    const auto clearance = [&](Position cell) {
        int least = far_away;
        for (const Position threat : threats) least = std::min(least, known_map_.map().distance(cell, threat));
        return least;
    };
    Position best = at_;
    for (const Direction move : wire::headings)
        if (const Position cell = known_map_.map().stepped(at_, move);
            is_safe(cell) && clearance(cell) > clearance(best))
            best = cell;
    if (best == at_) return Step::failed;
    sail(best);
    return Step::done;
}

Step ShipOrYard::build() {
    if (known_map_[at_].structure || dropoff_price() > fleet_.bank) return Step::failed;
    fleet_.bank -= dropoff_price();
    request_.builds = true;
    return Step::done;
}

Step ShipOrYard::spawn() {
    if (!fleet_.shipyard_is_clear || fleet_.bank < wire::ship_cost) return Step::failed;
    fleet_.bank -= wire::ship_cost;
    fleet_.spawns = true;
    return Step::done;
}

} // namespace bots::behaviours::halite
