#include "bots/behaviours/halite/traffic.hpp"

#include <algorithm>
#include <numeric>

namespace bots::behaviours::halite {

using wire::Direction;

Traffic::Traffic(const Chart& chart, std::span<const Wish> wishes)
    : chart_(chart), wishes_(wishes), moves_(wishes.size()), wish_on_(chart.map().cells(), -1),
      taken_(chart.map().cells()) {
    std::vector<int> order(wishes.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int wish : order) {
        if (wishes[wish].builds)
            moves_[wish] = Direction::still;
        else
            wish_on_[chart.map().cell_number(wishes[wish].ship->at)] = wish;
    }
    std::ranges::stable_sort(order, std::greater{}, [&](int wish) { return wishes[wish].ship->cargo; });
    for (const int wish : order)
        if (!moves_[wish]) decide(wish);
}

/// A ship books a cell, and then whoever is on it must decide at once. If that one stays, the cell is its own, and
/// the first tries its next move.
bool Traffic::decide(int wish) {
    const auto& [ship, moves, piles_in, builds] = wishes_[wish];
    const wire::Torus& map = chart_.map();
    const int here = map.cell_number(ship->at);
    moves_[wish] = Direction::still;
    for (const Direction move : moves) {
        const Position to = map.stepped(ship->at, move);
        const int there = map.cell_number(to);
        const bool crashes = piles_in && chart_[to].depot_distance == 0;
        if (taken_[there] && !crashes) continue;
        taken_[there] = true;
        const int occupant = wish_on_[there];
        if (occupant >= 0 && !moves_[occupant] && !decide(occupant) && !crashes) continue;
        moves_[wish] = move;
        return there != here;
    }
    taken_[here] = true;
    return false;
}

} // namespace bots::behaviours::halite
