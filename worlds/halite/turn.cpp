#include "worlds/halite/world.hpp"

#include <algorithm>

namespace worlds::halite {

namespace wire = protocol::halite;
using Activity = Ship::Activity;

namespace {

template <typename Visit>
void for_each_ship(std::vector<Player>& players, Visit visit) {
    for (PlayerId id = 0; id < std::ssize(players); ++id)
        for (Ship& ship : players[id].ships)
            if (ship.activity != Activity::sunk && ship.activity != Activity::constructing) visit(id, ship);
}

} // namespace

void World::carry_out_orders(ExchangeReport& report) {
    for (const Position at : marked_) cell(at).marked = false;
    marked_.clear();
    while (!wrecks_.empty() && wrecks_.front().turn + wreck_lifetime <= turn()) wrecks_.pop_front();

    // The last player takes its ids first, as in the official engine.
    const auto last = static_cast<PlayerId>(players_.size()) - 1;
    for (PlayerId id = last; id >= 0; --id) construct(id, report);
    for_each_ship(players_, [&](PlayerId id, Ship& ship) { move(id, ship, report); });
    collide(report);
    for_each_ship(players_, [&](PlayerId id, Ship& ship) {
        if (cell(ship.at).structure != id) return;
        if (ship.cargo > 0)
            report.tell([&] {
                return event_of("deposit", Weight::minor, id, ship,
                                fmt::format("ship {} brings in {}", ship.id, ship.cargo), ship.cargo);
            });
        players_[id].counts.add(Figure::halite_delivered, ship.cargo);
        players_[id].bank += std::exchange(ship.cargo, 0);
        mark(ship.at);
    });
    for (PlayerId id = last; id >= 0; --id) spawn(id, report);
    for_each_ship(players_, [&](PlayerId id, Ship& ship) { mine(id, ship); });
    for (Player& player : players_)
        std::erase_if(player.ships, [](const Ship& ship) {
            return ship.activity == Activity::sunk || ship.activity == Activity::constructing;
        });
}

void World::construct(PlayerId id, ExchangeReport& report) {
    Player& player = players_[id];
    for (const ShipId builder : player.constructing) {
        const Ship& ship = *std::ranges::lower_bound(player.ships, builder, {}, &Ship::id);
        Cell& site = cell(ship.at);
        player.bank += ship.cargo + site.halite - wire::dropoff_cost;
        halite_left_ -= std::exchange(site.halite, 0);
        site.structure = static_cast<std::int16_t>(id);
        site.ship = nobody;
        player.dropoffs.push_back({next_dropoff_id_++, ship.at});
        player.counts.add(Figure::dropoffs_built);
        mark(ship.at);
        digest_.add(map_.cell_number(ship.at));
        report.tell([&] {
            Event built = event_of("dropoff", Weight::normal, id, ship,
                                   fmt::format("builds a dropoff at {},{}", ship.at.x, ship.at.y));
            built.subject.piece = structure_id(ship.at);
            return built;
        });
    }
    player.constructing.clear();
}

void World::move(PlayerId id, Ship& ship, ExchangeReport& report) {
    cell(ship.at).ship = nobody;
    if (ship.activity == Activity::moving) {
        if (const Halite cost = wire::move_cost(cell(ship.at).halite); cost <= ship.cargo) {
            ship.cargo -= cost;
            ship.at = map_.stepped(ship.at, ship.heading);
        } else {
            ship.activity = Activity::idle;
            report.tell([&] {
                return event_of("stuck", Weight::minor, id, ship,
                                fmt::format("ship {} cannot pay {} to move", ship.id, cost));
            });
        }
    }
    ++cell(ship.at).arrivals;
}

void World::collide(ExchangeReport& report) {
    for_each_ship(players_, [&](PlayerId id, Ship& ship) {
        Cell& here = cell(ship.at);
        if (here.arrivals > 1) {
            sink(id, ship, report);
            mark(ship.at);
        } else {
            here.ship = static_cast<std::int16_t>(id);
        }
    });
    for (const Player& player : players_)
        for (const Ship& ship : player.ships) cell(ship.at).arrivals = 0;
}

void World::spawn(PlayerId id, ExchangeReport& report) {
    Player& player = players_[id];
    if (!std::exchange(player.spawning, false)) return;
    player.bank -= wire::ship_cost;
    player.counts.add(Figure::ships_built);
    Ship ship{{next_ship_id_++, player.shipyard}};
    report.tell([&] { return event_of("spawn", Weight::minor, id, ship, fmt::format("launches ship {}", ship.id)); });
    if (Cell& yard = cell(player.shipyard); yard.ship == nobody) {
        yard.ship = static_cast<std::int16_t>(id);
        player.ships.push_back(ship);
        return;
    }
    for_each_ship(players_, [&](PlayerId owner, Ship& other) {
        if (other.at == ship.at) sink(owner, other, report);
    });
    sink(id, ship, report);
}

void World::mine(PlayerId id, Ship& ship) {
    Cell& here = cell(ship.at);
    const Halite room = wire::ship_capacity - ship.cargo;
    if (ship.activity == Activity::moving || ship.activity == Activity::spawned || here.structure == id || room <= 0)
        return;
    const Halite yield = wire::extraction(here.halite);
    here.halite -= std::min(yield, room);
    halite_left_ -= std::min(yield, room);
    const Halite load = std::min(ship.inspired ? wire::inspired_yield_factor * yield : yield, room);
    ship.cargo += load;
    players_[id].counts.add(Figure::halite_mined, load);
    mark(ship.at);
}

void World::sink(PlayerId id, Ship& ship, ExchangeReport& report) {
    Cell& here = cell(ship.at);
    ship.activity = Activity::sunk;
    here.ship = nobody;
    if (here.structure != nobody) {
        players_[here.structure].bank += ship.cargo;
    } else {
        here.halite += ship.cargo;
        halite_left_ += ship.cargo;
    }
    players_[id].counts.add(Figure::ships_sunk);
    players_[id].counts.add(Figure::halite_sunk, ship.cargo);
    wrecks_.push_back({turn(), ship.at, id, ship.cargo});
    report.tell([&] {
        return event_of("collision", Weight::normal, id, ship,
                        fmt::format("ship {} sinks at {},{} with {}", ship.id, ship.at.x, ship.at.y, ship.cargo),
                        ship.cargo);
    });
}

Event World::event_of(std::string_view kind, Weight weight, PlayerId id, const Ship& ship, std::string deed,
                      std::optional<Halite> halite) const {
    Event event{.kind = kind,
                .weight = weight,
                .subject = {id, ship.id, players_[id].name},
                .deed = std::move(deed),
                .facts = {{"ship", ship.id}},
                .at = Coordinates::of(ship.at.x, ship.at.y)};
    if (halite) event.facts.emplace_back("halite", *halite);
    return event;
}

void World::mark(Position at) {
    if (!std::exchange(cell(at).marked, true)) marked_.push_back(at);
}

} // namespace worlds::halite
