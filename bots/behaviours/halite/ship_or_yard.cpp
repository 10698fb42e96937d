#include "bots/behaviours/halite/ship_or_yard.hpp"

#include <algorithm>
#include <utility>

namespace bots::behaviours::halite {

ShipOrYard::ShipOrYard(Fleet& fleet, Memory& memory, MoveRequest& request)
    : fleet_(fleet), known_map_(fleet.known_map), memory_(memory), request_(request),
      at_(request.ship != nullptr ? request.ship->at : known_map_.shipyard()),
      held_up_(std::exchange(memory.left_from, std::nullopt) == at_) {
    if (const auto claim = std::exchange(memory.claim, std::nullopt))
        fleet.claimed[known_map_.map().cell_number(*claim)] = false;
}

double ShipOrYard::fact(int fact) {
    const auto real = [](auto number) { return static_cast<double>(number); };
    switch (static_cast<Fact>(fact)) {
    case Fact::ship: return real(request_.ship != nullptr);
    case Fact::shipyard: return real(request_.ship == nullptr);
    case Fact::cargo: return real(cargo());
    case Fact::bank: return real(fleet_.bank);
    case Fact::turn: return real(known_map_.frame().turn);
    case Fact::turns_left: return real(known_map_.turns_left());
    case Fact::ships: return real(known_map_.me().ships.size());
    case Fact::enemy_ships: {
        std::size_t all = 0;
        for (const wire::Frame::Player& player : known_map_.frame().players) all += player.ships.size();
        return real(all - known_map_.me().ships.size());
    }
    case Fact::dropoffs: return real(known_map_.me().dropoffs.size());
    case Fact::players: return real(known_map_.frame().players.size());
    case Fact::cells: return known_map_.map().cells();
    case Fact::halite_here: return real(known_map_[at_].halite);
    case Fact::halite_near: return known_map_.mean_near(at_);
    case Fact::halite_at_site: return known_map_.site() ? known_map_.mean_near(*known_map_.site()) : 0;
    case Fact::halite_mean: return known_map_.mean();
    case Fact::halite_left: return known_map_.share_left();
    case Fact::inspired: return real(known_map_.inspires(at_));
    case Fact::dropoff_price: return real(dropoff_price());
    case Fact::x: return position().x;
    case Fact::y: return position().y;
    }
    return 0;
}

int ShipOrYard::number_of(int thing) { return static_cast<int>(find(thing).size()); }

int ShipOrYard::distance_to(int thing) {
    int least = far_away;
    for (const Position other : find(thing)) least = std::min(least, known_map_.map().distance(at_, other));
    return least;
}

int ShipOrYard::distance(Point from, Point to) {
    return known_map_.map().distance(known_map_.position(from), known_map_.position(to));
}

wire::Halite ShipOrYard::dropoff_price() const {
    return std::max<wire::Halite>(0, wire::dropoff_cost - cargo() - known_map_[at_].halite);
}

std::vector<Position> ShipOrYard::find(int thing) const {
    const auto kind = static_cast<Thing>(thing);
    std::vector<Position> found;
    known_map_.within(sight, at_, [&](Position at) {
        const KnownMap::Cell& cell = known_map_[at];
        if (cell.ship == nullptr || cell.ship == request_.ship || cell.enemy == (kind == Thing::own_ship)) return;
        const bool light = kind == Thing::laden_enemy && cell.ship->cargo < laden_cargo;
        if (!light && std::ranges::count(found, at) == 0) found.push_back(at); // On a tiny map, cells come twice.
    });
    return found;
}

} // namespace bots::behaviours::halite
