#pragma once

#include "bots/halite/prospector/game_state.hpp"

#include <boost/test/unit_test.hpp>

namespace bots::prospector {

/// A position on a bare 32x32 map, on turn 1 of 400. The bot is player 0, with its shipyard at (4, 4).
struct Scene {
    explicit Scene(std::size_t players = 2, int halite = 0) {
        init.shipyards.resize(players);
        init.cells.assign(init.map.cells(), halite);
        frame.players.resize(players);
    }

    static Cell cell(int x, int y) { return y * 32 + x; }
    void put(int x, int y, int halite) { init.cells[cell(x, y)] = halite; }
    void put_field(wire::Position centre, int radius, int halite) {
        for (Cell each = 0; each < init.map.cells(); ++each)
            if (init.map.distance(init.map.position(each), centre) <= radius) init.cells[each] = halite;
    }
    Ship add_ship(int x, int y, int cargo = 0, std::size_t player = 0) {
        frame.players[player].ships.push_back({next_id, {x, y}, cargo});
        return {next_id++, cell(x, y), cargo};
    }
    Ship add_enemy(int x, int y, int cargo = 0) { return add_ship(x, y, cargo, 1); }

    GameState state() const {
        GameState state(init);
        state.update(frame);
        return state;
    }

    wire::Init init{
        .constants = {.max_turns = 400}, .shipyards = {{4, 4}, {27, 4}, {4, 27}, {27, 27}}, .map = {32, 32}};
    wire::Frame frame{.turn = 1};
    wire::ShipId next_id = 0;
};

} // namespace bots::prospector
