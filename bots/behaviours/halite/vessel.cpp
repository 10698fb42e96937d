#include "bots/behaviours/halite/vessel.hpp"

#include <algorithm>
#include <utility>

namespace bots::behaviours::halite {

Vessel::Vessel(Fleet& fleet, Memory& memory, Wish& wish)
    : fleet_(fleet), chart_(fleet.chart), memory_(memory), wish_(wish),
      at_(wish.ship != nullptr ? wish.ship->at : chart_.shipyard()),
      held_up_(std::exchange(memory.left_from, std::nullopt) == at_) {
    if (const auto claim = std::exchange(memory.claim, std::nullopt))
        fleet.claimed[chart_.map().cell_number(*claim)] = false;
}

double Vessel::fact(int fact) {
    const auto real = [](auto number) { return static_cast<double>(number); };
    switch (static_cast<Fact>(fact)) {
    case Fact::ship: return real(wish_.ship != nullptr);
    case Fact::shipyard: return real(wish_.ship == nullptr);
    case Fact::cargo: return real(cargo());
    case Fact::bank: return real(fleet_.bank);
    case Fact::turn: return real(chart_.frame().turn);
    case Fact::turns_left: return real(chart_.turns_left());
    case Fact::ships: return real(chart_.me().ships.size());
    case Fact::enemy_ships: {
        std::size_t all = 0;
        for (const wire::Frame::Player& player : chart_.frame().players) all += player.ships.size();
        return real(all - chart_.me().ships.size());
    }
    case Fact::dropoffs: return real(chart_.me().dropoffs.size());
    case Fact::players: return real(chart_.frame().players.size());
    case Fact::cells: return chart_.map().cells();
    case Fact::halite_here: return real(chart_[at_].halite);
    case Fact::halite_near: return chart_.mean_near(at_);
    case Fact::halite_at_site: return chart_.site() ? chart_.mean_near(*chart_.site()) : 0;
    case Fact::halite_mean: return chart_.mean();
    case Fact::halite_left: return chart_.share_left();
    case Fact::inspired: return real(chart_.inspires(at_));
    case Fact::dropoff_price: return real(dropoff_price());
    case Fact::x: return position().x;
    case Fact::y: return position().y;
    }
    return 0;
}

int Vessel::number_of(int thing) { return static_cast<int>(find(thing).size()); }

int Vessel::distance_to(int thing) {
    int least = far_away;
    for (const Position other : find(thing)) least = std::min(least, chart_.map().distance(at_, other));
    return least;
}

int Vessel::distance(Point from, Point to) { return chart_.map().distance(chart_.position(from), chart_.position(to)); }

wire::Halite Vessel::dropoff_price() const {
    return std::max<wire::Halite>(0, wire::dropoff_cost - cargo() - chart_[at_].halite);
}

std::vector<Position> Vessel::find(int thing) const {
    const auto kind = static_cast<Thing>(thing);
    std::vector<Position> found;
    chart_.within(sight, at_, [&](Position at) {
        const Chart::Cell& cell = chart_[at];
        if (cell.ship == nullptr || cell.ship == wish_.ship || cell.enemy == (kind == Thing::own_ship)) return;
        const bool light = kind == Thing::laden_enemy && cell.ship->cargo < laden_cargo;
        if (!light && std::ranges::count(found, at) == 0) found.push_back(at); // On a tiny map, cells come twice.
    });
    return found;
}

} // namespace bots::behaviours::halite
