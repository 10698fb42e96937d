#pragma once

#include "tests/worlds/driver.hpp"
#include "worlds/botwar/rules.hpp"
#include "worlds/botwar/world.hpp"

#include <boost/test/unit_test.hpp>

#include <map>

/// Botwar on maps of 40 x 40, on which nothing grows and, unless a test says so, no beast moves.
namespace testing::botwar {

namespace wire = protocol::botwar;
using worlds::botwar::Bot;
using worlds::botwar::Offset;
using worlds::botwar::rules;

constexpr int side = 40;
inline const Words rule_sets{"rules=documented", "rules=original"};

/// The characters go on a row, from x on.
struct Placed {
    int x;
    int y;
    std::string_view cells;
};

inline std::string map_of(const std::vector<Placed>& things) {
    std::string map;
    for (int y = 0; y < side; ++y) map.append(side, '_') += '\n';
    for (const auto& [x, y, cells] : things) map.replace(y * (side + 1) + x, cells.size(), cells);
    return map;
}

/// A match before step 0.
inline Driver scene(const std::vector<Placed>& things, const Words& settings = {}, std::uint32_t seed = 1) {
    const std::string map = map_of(things);
    const auto players = static_cast<int>(std::ranges::count_if(map, [](char c) { return c >= '0' && c <= '9'; }));
    const Words barren{"zugars=0", "toxifera=0", "fluppets=0", "snorgs=0", "beasts_move=false"};
    Driver match(rules(), setup_of(rules(), players, barren + settings, seed, map));
    match.play();
    return match;
}

inline const worlds::botwar::World& world_of(const worlds::World& world) {
    return dynamic_cast<const worlds::botwar::World&>(world);
}
inline const worlds::botwar::World& world_of(const Driver& match) { return world_of(match.world()); }

/// The masters come first, then the living mini-bots by age.
inline const Bot& bot(const Driver& match, int index) { return world_of(match).bots().at(index); }

/// Plays a step, with the answers of some bots by their index.
inline void step(Driver& match, const std::map<int, std::string>& orders = {}) {
    std::vector<worlds::Reply> replies(match.offers().size());
    for (std::size_t seat = 0; seat < replies.size(); ++seat)
        for (const int index : world_of(match).players()[seat].due)
            replies[seat].lines.push_back(orders.contains(index) ? orders.at(index) : "");
    match.resolve(std::move(replies));
}

inline void wait_until(Driver& match, worlds::Turn time) {
    while (match.world().progress().turns_played < time) step(match);
}

/// A value in the bot's next React; "absent" if it has no such key, and "not due" if there is none.
inline std::string told(Driver& match, int index, std::string_view key) {
    const int player = bot(match, index).player;
    std::string_view requests = match.requests(player);
    for (const int due : world_of(match).players()[player].due) {
        const std::string_view line = requests.substr(0, requests.find('\n'));
        requests.remove_prefix(line.size() + 1);
        if (due != index) continue;
        const auto react = std::get<wire::React>(wire::parse_message(line).value());
        return std::string(wire::find_value(react.properties, key).value_or("absent"));
    }
    return "not due";
}

} // namespace testing::botwar
