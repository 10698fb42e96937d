#include "arena/games/halite/turn_record.hpp"

#include <algorithm>

namespace arena::halite {

std::vector<Shipwreck> TurnRecord::shipwrecks() const {
    std::vector<Shipwreck> wrecks;
    for (const worlds::Event& event : events) {
        if (event.kind != "collision") continue;
        auto wreck = std::ranges::find(wrecks, position_of(event), &Shipwreck::at);
        if (wreck == wrecks.end()) wreck = wrecks.insert(wreck, {position_of(event), {}});
        wreck->ships.push_back({fact_of(event, "ship"), event.seat, fact_of(event, "halite")});
    }
    return wrecks;
}

std::int64_t fact_of(const worlds::Event& event, std::string_view name) {
    return std::ranges::find(event.facts, name, &worlds::Fact::first)->second;
}

Position position_of(const worlds::Event& event) { return {event.at[0], event.at[1]}; }

const worlds::halite::Ship* find_ship(const World& world, worlds::PlayerId owner, ShipId id) {
    const auto& ships = world.players()[owner].ships;
    const auto ship = std::ranges::lower_bound(ships, id, {}, &worlds::halite::Ship::id);
    return ship != ships.end() && ship->id == id ? &*ship : nullptr;
}

} // namespace arena::halite
