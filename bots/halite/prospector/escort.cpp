#include "bots/halite/prospector/escort.hpp"

namespace bots::prospector {
namespace {

/// From this far, a ship is of no use to another.
constexpr int escort_reach = 8;
/// At this mean halite, escorting is worth half as much as on an empty map.
constexpr double rewarding_halite = 10;

} // namespace

ByMove escort_values(const GameState& state, const Ship& ship) {
    ByMove values{};
    if (state.is_duel()) return values;
    const double room = static_cast<double>(ship.room()) / capacity;
    const double weight =
        state.params.escort_weight * room * room * room / (1 + state.mean_halite() / rewarding_halite);
    for (const Ship& other : state.ships) {
        if (other.id == ship.id || state.distance(ship.at, other.at) > escort_reach) continue;
        for (std::size_t move = 0; move < values.size(); ++move) {
            const int steps = std::clamp(state.distance(state.reach(ship.at)[move], other.at), 1, escort_reach);
            values[move] += weight * other.cargo / capacity * (escort_reach - steps) / escort_reach;
        }
    }
    return values;
}

} // namespace bots::prospector
