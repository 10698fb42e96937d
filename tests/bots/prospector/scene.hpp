#pragma once

#include "bots/halite/prospector/outlook.hpp"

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
        return {next_id++, cell(x, y), cargo, player};
    }
    Ship add_enemy(int x, int y, int cargo = 0) { return add_ship(x, y, cargo, 1); }

    GameState state() const {
        GameState state(init, params);
        state.update(frame);
        return state;
    }

    wire::Init init{
        .constants = {.max_turns = 400}, .shipyards = {{4, 4}, {27, 4}, {4, 27}, {27, 27}}, .map = {32, 32}};
    wire::Frame frame{.turn = 1};
    Params params;
    wire::ShipId next_id = 0;
};

/// All that the bot makes of a scene at first sight.
struct Seen {
    explicit Seen(const Scene& scene, std::optional<Cell> planned_dropoff = {})
        : state(scene.state()), collisions(state), enemy_moves(predicted(state, collisions)),
          outlook{state, collisions, {state, enemy_moves}, {state, collisions, planned_dropoff}} {}
    static EnemyMoves predicted(const GameState& state, const Collisions& collisions) {
        EnemyMoves enemy_moves(state);
        enemy_moves.update(collisions);
        return enemy_moves;
    }

    GameState state;
    Collisions collisions;
    EnemyMoves enemy_moves;
    Outlook outlook;
};

/// The letter of the move with the greatest number.
inline char best_move(const ByMove& values) {
    return static_cast<char>(all_moves[std::ranges::max_element(values) - values.begin()]);
}

} // namespace bots::prospector
