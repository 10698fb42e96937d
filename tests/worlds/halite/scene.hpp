#pragma once

#include "tests/worlds/driver.hpp"
#include "worlds/halite/rules.hpp"
#include "worlds/halite/world.hpp"

#include <sstream>

/// Halite on a map that the test lays out.
namespace testing::halite {

using worlds::halite::Halite;
using worlds::halite::Position;
using worlds::halite::rules;
using worlds::halite::World;

inline std::unique_ptr<worlds::World> lay_out(worlds::Setup& setup) {
    worlds::halite::Start start{{16, 16}, std::vector<Halite>(256), {{1, 1}, {5, 1}, {1, 9}, {5, 9}}};
    std::istringstream cells(setup.map.value_or(worlds::MapFile{}).text);
    for (Position at; cells >> at.x >> at.y;) cells >> start.cells[start.map.cell_number(at)];
    const protocol::halite::Constants constants{.seed = static_cast<std::uint32_t>(setup.seed),
                                                .max_turns = setup.turn_limit.value_or(400)};
    return std::make_unique<World>(setup.names, constants, start);
}

/// A match before its first turn, on 16 by 16 cells with shipyards at 1,1 and 5,1, then 1,9 and 5,9. The cells hold
/// nothing but for `cells`, given as "x y halite", and some halite far away that keeps the game going.
inline Driver scene(int players, const std::string& cells = "", worlds::Turn turns = 400) {
    worlds::Setup setup = setup_of(rules(), players, {}, 1, "12 12 100 " + cells);
    setup.turn_limit = turns;
    Driver driver({.create = lay_out}, setup);
    driver.play();
    return driver;
}

/// Each line is player 0's answer in one turn.
inline void sail(Driver& match, const Words& turns) {
    for (const std::string& line : turns) match.play({line});
}

inline const World& world_of(const Driver& match) { return dynamic_cast<const World&>(match.world()); }
inline Halite bank(const Driver& match, int player = 0) { return world_of(match).players()[player].bank; }
inline Halite halite_at(const Driver& match, int x, int y) { return world_of(match).halite_at({x, y}); }

/// "id@x,y:cargo" for each ship.
inline std::string fleet(const Driver& match, int player = 0) {
    std::string text;
    for (const auto& ship : world_of(match).players()[player].ships)
        text += fmt::format("{}{}@{},{}:{}", text.empty() ? "" : " ", ship.id, ship.at.x, ship.at.y, ship.cargo);
    return text;
}

} // namespace testing::halite
