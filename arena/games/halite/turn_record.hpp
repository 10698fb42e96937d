#pragma once

#include "worlds/halite/world.hpp"

#include <span>

namespace arena::halite {

using protocol::halite::Halite;
using protocol::halite::Position;
using protocol::halite::ShipId;
using worlds::halite::World;

/// A collision: all the ships that sank on one cell.
struct Shipwreck {
    struct Ship {
        ShipId id = 0;
        worlds::PlayerId owner = 0;
        Halite cargo = 0;
    };

    Position at;
    std::vector<Ship> ships;
};

/// One turn that was played, as the world tells it.
struct TurnRecord {
    const World& before;
    const World& after;
    std::span<const worlds::Event> events;

    /// In the order of their first events.
    std::vector<Shipwreck> shipwrecks() const;
};

/// The event must have that fact.
std::int64_t fact_of(const worlds::Event& event, std::string_view name);
Position position_of(const worlds::Event& event);
/// Null if the player has no such ship.
const worlds::halite::Ship* find_ship(const World& world, worlds::PlayerId owner, ShipId id);

} // namespace arena::halite
