#pragma once

#include "tests/worlds/driver.hpp"
#include "worlds/eight_d/rules.hpp"
#include "worlds/eight_d/world.hpp"

/// Map files for 8D, in which everything lies on the plane of I and J.
namespace testing::eight_d {

using worlds::eight_d::rules;

inline std::string bot(int team, int i, int j, int health = 100) {
    return fmt::format("[[bots]]\nteam = {}\nat = [{}, {}, 0, 0, 0, 0, 0, 0]\nhealth = {}\n", team, i, j, health);
}

inline std::string air(int i, int j) { return fmt::format("[[cells]]\nat = [{}, {}, 0, 0, 0, 0, 0, 0]\n", i, j); }

inline std::string block(int i, int j, std::string_view label) {
    return air(i, j) + fmt::format("label = \"{}\"\n", label);
}

/// A match before its first turn, in empty air, where every hit takes 30.
inline Driver scene(const std::string& map, const Words& settings = {}, std::uint32_t seed = 1) {
    int players = 0;
    while (contains(map, fmt::format("team = {}\n", players))) ++players;
    const Words all = Words{"fill=0", "damage_min=30", "damage_max=30"} + settings;
    Driver driver(rules(), setup_of(rules(), players, all, seed, map));
    driver.play();
    return driver;
}

inline const worlds::eight_d::World& world_of(const Driver& driver) {
    return dynamic_cast<const worlds::eight_d::World&>(driver.world());
}

inline std::int64_t health(const Driver& driver, worlds::SeatId id) { return world_of(driver).bots()[id].health; }

/// What the bot's next request says of one direction; empty if it is left out.
inline std::string seen(Driver& driver, worlds::SeatId id, std::string_view direction) {
    const std::string& request = driver.requests(id);
    const std::size_t line = request.find(fmt::format("\n{}=", direction));
    return line == std::string::npos ? "" : request.substr(line + 4, request.find('\n', line + 1) - line - 4);
}

} // namespace testing::eight_d
