#include "arena/games/halite/hlt_frame.hpp"

#include <algorithm>

namespace arena::halite {
namespace {

json::object command_json(const protocol::halite::Command& command) {
    if (const auto* move = std::get_if<protocol::halite::Move>(&command))
        return {{"direction", std::string(1, static_cast<char>(move->direction))}, {"id", move->ship}, {"type", "m"}};
    if (const auto* construct = std::get_if<protocol::halite::Construct>(&command))
        return {{"id", construct->ship}, {"type", "c"}};
    return {{"type", "g"}};
}

json::object shipwreck_json(const Shipwreck& wreck) {
    json::array ships;
    for (const Shipwreck::Ship& ship : wreck.ships) ships.emplace_back(ship.id);
    return {{"location", location_json(wreck.at)}, {"ships", std::move(ships)}, {"type", "shipwreck"}};
}

} // namespace

json::object bare_frame(const World& world, std::span<const HltStatistics> statistics) {
    json::object deposited;
    json::object energy;
    for (std::size_t id = 0; id < statistics.size(); ++id) {
        deposited[std::to_string(id)] = statistics[id].deposited();
        energy[std::to_string(id)] = world.players()[id].bank;
    }
    return {{"cells", json::array()},     {"deposited", std::move(deposited)}, {"energy", std::move(energy)},
            {"entities", json::object()}, {"events", json::array()},           {"moves", json::object()}};
}

json::object entities_json(const World& world) {
    json::object players;
    for (worlds::PlayerId id = 0; id < std::ssize(world.players()); ++id) {
        json::object& ships = players[std::to_string(id)].emplace_object();
        for (const auto& ship : world.players()[id].ships)
            ships[std::to_string(ship.id)] = json::object{{"energy", ship.cargo},
                                                          {"is_inspired", world.is_inspired(ship, id)},
                                                          {"x", ship.at.x},
                                                          {"y", ship.at.y}};
    }
    return players;
}

json::array cells_json(const World& world) {
    json::array cells;
    for (const Position at : world.marked())
        cells.emplace_back(json::object{{"production", world.halite_at(at)}, {"x", at.x}, {"y", at.y}});
    return cells;
}

json::array events_json(const TurnRecord& turn) {
    json::array events;
    const std::vector<Shipwreck> wrecks = turn.shipwrecks();
    auto next_wreck = wrecks.begin();
    for (const worlds::Event& event : turn.events) {
        if (event.kind == "spawn")
            events.emplace_back(json::object{{"energy", 0},
                                             {"id", fact_of(event, "ship")},
                                             {"location", location_json(turn.after.players()[event.seat].shipyard)},
                                             {"owner_id", event.seat},
                                             {"type", "spawn"}});
        else if (event.kind == "dropoff")
            events.emplace_back(json::object{{"id", fact_of(event, "ship")},
                                             {"location", location_json(position_of(event))},
                                             {"owner_id", event.seat},
                                             {"type", "construct"}});
        else if (event.kind == "collision" && next_wreck != wrecks.end() && next_wreck->at == position_of(event))
            events.emplace_back(shipwreck_json(*next_wreck++));
    }
    return events;
}

json::object moves_json(const World& after, std::span<const worlds::Reply> replies) {
    json::object players;
    for (std::size_t id = 0; id < replies.size(); ++id) {
        if (after.players()[id].removed) continue;
        json::array& moves = players[std::to_string(id)].emplace_array();
        std::string_view rest = replies[id].lines[0];
        std::string_view text;
        while (const auto command = protocol::halite::take_command(rest, text))
            moves.emplace_back(command_json(*command));
    }
    return players;
}

} // namespace arena::halite
