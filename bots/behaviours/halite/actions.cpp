#include "bots/behaviours/halite/vessel.hpp"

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

Step Vessel::act(Call call) {
    const auto deed = static_cast<Deed>(call.action);
    if ((deed == Deed::spawn) != (wish_.ship == nullptr)) return Step::failed;
    switch (deed) {
    case Deed::mine: return cargo() < wire::ship_capacity && chart_[at_].halite > 0 ? Step::done : Step::failed;
    case Deed::prospect: return prospect(call.number);
    case Deed::seek: return seek(call.choice);
    case Deed::flee: return flee(call.choice);
    case Deed::step: sail(chart_.map().stepped(at_, wire::headings[call.choice])); return Step::done;
    case Deed::avoid: std::ranges::copy(find(call.choice), std::back_inserter(avoided_)); return Step::instant;
    case Deed::pile_in: wish_.piles_in = true; return Step::instant;
    case Deed::build: return build();
    case Deed::spawn: return spawn();
    }
    return Step::failed;
}

bool Vessel::steer(Point to) {
    if (wish_.ship != nullptr) sail(chart_.position(to));
    return wish_.ship != nullptr;
}

/// An enemy cannot close a depot, since what is wrecked on one is banked.
bool Vessel::is_safe(Position cell) const {
    if (chart_[cell].depot_distance == 0) return true;
    return !chart_[cell].enemy &&
           std::ranges::none_of(avoided_, [&](Position other) { return chart_.map().distance(cell, other) <= 1; });
}

/// Wishes for the cheapest step that leads closer. If that is taken the ship waits a turn, and then goes round.
void Vessel::sail(Position to, bool ram) {
    const wire::Torus& map = chart_.map();
    if (cargo() < wire::move_cost(chart_[at_].halite)) return;
    memory_.left_from = at_;
    const auto drawback = [&](Direction move) {
        const Position cell = map.stepped(at_, move);
        const Position left = map.wrapped(to.x - cell.x, to.y - cell.y);
        const int longer_side = std::max(std::min(left.x, map.width - left.x), std::min(left.y, map.height - left.y));
        const bool waits_again = move == Direction::still && held_up_ && map.distance(at_, to) > 1;
        return std::tuple(!is_safe(cell), waits_again, map.distance(cell, to), wire::move_cost(chart_[cell].halite) / 5,
                          longer_side);
    };
    wish_.moves = {Direction::still};
    for (const Direction move : wire::headings) {
        const Position cell = map.stepped(at_, move);
        if (is_safe(cell)) wish_.moves.push_back(move);
    }
    std::ranges::stable_sort(wish_.moves, {}, drawback);
    for (const Direction move : wire::headings)
        if (ram && map.stepped(at_, move) == to) wish_.moves.insert(wish_.moves.begin(), move);
}

Step Vessel::prospect(int least) {
    const wire::Torus& map = chart_.map();
    const int rows = std::min(map.height, 2 * prospecting_range + 1);
    const int columns = std::min(map.width, 2 * prospecting_range + 1);
    std::optional<Position> best;
    double best_rate = 0;
    for (int row = 0; row < rows; ++row) {
        Position at = map.wrapped(at_.x - columns / 2, at_.y - rows / 2 + row);
        for (int column = 0; column < columns; ++column, at.x = at.x + 1 == map.width ? 0 : at.x + 1) {
            const Chart::Cell& cell = chart_[at];
            if (cell.halite < least) continue;
            if (at != at_ && (cell.ship != nullptr || fleet_.claimed[map.cell_number(at)])) continue;
            const double turns = turns_of_mining + std::abs(row - rows / 2) + std::abs(column - columns / 2) +
                                 share_of_way_home * cell.depot_distance;
            // Enemies move on, so inspiration is counted at less than it would yield now.
            const double rate = static_cast<double>(cell.halite) * (chart_.inspires(at) ? 2 : 1) / turns;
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

Step Vessel::seek(int thing) {
    const std::vector<Position> found = find(thing);
    if (found.empty()) return Step::failed;
    const Position nearest = std::ranges::min(found, {}, [&](Position at) { return chart_.map().distance(at_, at); });
    sail(nearest, true);
    return chart_.map().distance(at_, nearest) == 1 ? Step::done : Step::running;
}

Step Vessel::flee(int thing) {
    const std::vector<Position> threats = find(thing);
    const auto clearance = [&](Position cell) {
        int least = far_away;
        for (const Position threat : threats) least = std::min(least, chart_.map().distance(cell, threat));
        return least;
    };
    Position best = at_;
    for (const Direction move : wire::headings)
        if (const Position cell = chart_.map().stepped(at_, move); is_safe(cell) && clearance(cell) > clearance(best))
            best = cell;
    if (best == at_) return Step::failed;
    sail(best);
    return Step::done;
}

Step Vessel::build() {
    if (chart_[at_].structure || dropoff_price() > fleet_.bank) return Step::failed;
    fleet_.bank -= dropoff_price();
    wish_.builds = true;
    return Step::done;
}

Step Vessel::spawn() {
    if (!fleet_.shipyard_is_clear || fleet_.bank < wire::ship_cost) return Step::failed;
    fleet_.bank -= wire::ship_cost;
    fleet_.spawns = true;
    return Step::done;
}

} // namespace bots::behaviours::halite
