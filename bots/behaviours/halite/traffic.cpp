#include "bots/behaviours/halite/traffic.hpp"

#include <algorithm>
#include <numeric>

namespace bots::behaviours::halite {

using wire::Direction;

Traffic::Traffic(const KnownMap& known_map, std::span<const MoveRequest> requests)
    : known_map_(known_map), requests_(requests), moves_(requests.size()), wish_on_(known_map.map().cells(), -1),
      taken_(known_map.map().cells()) {
    std::vector<int> order(requests.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int request : order) {
        if (requests[request].builds)
            moves_[request] = Direction::still;
        else
            wish_on_[known_map.map().cell_number(requests[request].ship->at)] = request;
    }
    std::ranges::stable_sort(order, std::greater{}, [&](int request) { return requests[request].ship->cargo; });
    for (const int request : order)
        if (!moves_[request]) decide(request);
}

/// A ship books a cell, and then whoever is on it must decide at once. If that one stays, the cell is its own, and
/// the first tries its next move.
bool Traffic::decide(int request) {
    const auto& [ship, moves, piles_in, builds] = requests_[request];
    const wire::Torus& map = known_map_.map();
    const int here = map.cell_number(ship->at);
    moves_[request] = Direction::still;
    for (const Direction move : moves) {
        const Position to = map.stepped(ship->at, move);
        const int there = map.cell_number(to);
        const bool crashes = piles_in && known_map_[to].depot_distance == 0;
        if (taken_[there] && !crashes) continue;
        taken_[there] = true;
        const int occupant = wish_on_[there];
        if (occupant >= 0 && !moves_[occupant] && !decide(occupant) && !crashes) continue;
        moves_[request] = move;
        return there != here;
    }
    taken_[here] = true;
    return false;
}

} // namespace bots::behaviours::halite
