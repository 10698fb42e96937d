#include "bots/halite/prospector/move_traits.hpp"

#include <cmath>

namespace bots::prospector {
namespace {

constexpr float yield_lost_per_step = 0.25F;
constexpr int sweeps = 2;
constexpr int late_turns = 10;

/// A move as the enemy sees it. What is true or false is 1 or 0.
struct MoveFacts {
    double load = 0; ///< From 0 to 1.
    double full = 0; ///< Rises from 0 to 1 as the load nears the top.
    double had_moved = 0;
    double late = 0; ///< It has few turns to spare on its way home.
    double on_depot = 0;
    double homeward = 0; ///< The steps by which it comes nearer to a depot.
    double yield = 0;
    double yield_over_nearby = 0;
    double towards_yield = 0;
    double straight_on = 0;
    double turns_back = 0;
    double onto_own = 0;
    double support = 0; ///< From -1 to 1: who would pick up cargo there.
    double exposed = 0; ///< Another player's ship could hit it there.
    double stake = 0;   ///< From -1 to 1: what it gains from the worst of those collisions.
    double lighter = 0; ///< By how much it is lighter than the lightest of those ships.
    double rams = 0;    ///< Another player's ship is on the cell.
    double ramming_stake = 0;
    double prey_load = 0;
};

constexpr std::size_t staying_traits = 14;

/// The first `staying_traits` count for a ship that stays, and the others for one that moves. After a change here, fit
/// the weights again.
Traits all_traits(const MoveFacts& move) {
    return {
        1,
        move.yield,
        (1 - move.full) * move.yield_over_nearby,
        move.load,
        move.full,
        move.had_moved,
        move.had_moved * move.load,
        move.late,
        move.on_depot,
        move.exposed,
        move.stake,
        move.lighter,
        move.exposed * move.support,
        move.exposed * move.load,

        (1 - move.full) * move.yield,
        move.full * move.yield,
        (1 - move.full) * move.towards_yield,
        move.homeward,
        move.homeward * move.load,
        move.homeward * move.full,
        move.homeward * move.late,
        move.homeward * move.load * move.had_moved,
        move.straight_on,
        move.turns_back,
        move.onto_own,
        move.exposed,
        move.stake,
        move.lighter,
        move.exposed * move.support,
        move.exposed * move.load,
        move.exposed * move.yield,
        move.rams,
        move.ramming_stake,
        move.prey_load,
        move.rams * move.support,
        move.rams * move.yield,
    };
}

double load_of(const Ship& ship) { return static_cast<double>(ship.cargo) / capacity; }
double number(bool fact) { return fact ? 1 : 0; }

void add_contact(MoveFacts& facts, const GameState& state, const Collisions& collisions, const Ship& enemy, Cell cell) {
    for (const Cell from : state.reach(cell)) {
        const Ship* ship = state.ship_on[from];
        if (!ship || ship->owner == enemy.owner || (from != cell && !state.can_move(*ship))) continue;
        const double gain = collisions.gain(enemy, *ship, cell);
        const double stake = gain / (std::abs(gain) + 0.4 * capacity);
        const double lighter = load_of(*ship) - facts.load;
        facts.stake = facts.exposed == 0 ? stake : std::min(facts.stake, stake);
        facts.lighter = facts.exposed == 0 ? lighter : std::min(facts.lighter, lighter);
        facts.exposed = 1;
        if (from != cell) continue;
        facts.rams = 1;
        facts.ramming_stake = stake;
        facts.prey_load = load_of(*ship);
    }
}

} // namespace

MoveTraits::MoveTraits(const GameState& state, const Collisions& collisions) : state_(state), collisions_(collisions) {
    for (std::size_t player = 0; player < state.players(); ++player)
        yields_.push_back(player == state.my_id() ? Yields{} : yields_to(player));
}

MoveTraits::Yields MoveTraits::yields_to(std::size_t player) const {
    Yields yields;
    const auto usual = static_cast<float>(std::log(10 + state_.mean_halite()));
    for (Cell cell = 0; cell < state_.map.cells(); ++cell) {
        const bool is_inspired = state_.rivals_near(player, cell) >= wire::inspiration_ships;
        const int yield = std::min(state_.halite[cell], 2 * capacity) * (is_inspired ? wire::inspired_yield_factor : 1);
        yields.here.push_back(std::log(static_cast<float>(10 + yield)) - usual);
        yields.nearby.push_back(state_.enemy_on(cell) ? -usual : yields.here.back());
    }
    const auto spread = [&](Cell cell) {
        float best = yields.nearby[cell];
        for (const Cell next : state_.reach(cell)) best = std::max(best, yields.nearby[next] - yield_lost_per_step);
        yields.nearby[cell] = best;
    };
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (Cell cell = 0; cell < state_.map.cells(); ++cell) spread(cell);
        for (Cell cell = state_.map.cells() - 1; cell >= 0; --cell) spread(cell);
    }
    return yields;
}

Traits MoveTraits::of(const Ship& enemy, std::size_t move) const {
    const Cell cell = state_.reach(enemy.at)[move];
    const int way_home = state_.home_of(enemy.owner, enemy.at).distance;
    const auto& [here, nearby] = yields_[enemy.owner];
    MoveFacts facts{.load = load_of(enemy),
                    .full = std::clamp((load_of(enemy) - 0.75) / 0.2, 0.0, 1.0),
                    .had_moved = number(enemy.last_move != 0),
                    .late = number(state_.turns_left < way_home + late_turns),
                    .on_depot = number(way_home == 0),
                    .homeward = static_cast<double>(way_home - state_.home_of(enemy.owner, cell).distance),
                    .yield = here[cell],
                    .yield_over_nearby = here[cell] - nearby[cell],
                    .towards_yield = nearby[cell] - nearby[enemy.at],
                    .straight_on = number(move == enemy.last_move),
                    .turns_back = number(state_.reach(cell)[enemy.last_move] == enemy.at),
                    .onto_own = number(state_.ship_on[cell] && state_.ship_on[cell]->owner == enemy.owner),
                    .support = 2 * collisions_.control(enemy.owner, cell) - 1};
    add_contact(facts, state_, collisions_, enemy, cell);
    Traits traits = all_traits(facts);
    for (std::size_t trait = 0; trait < traits.size(); ++trait)
        if ((trait < staying_traits) != (move == 0)) traits[trait] = 0;
    return traits;
}

} // namespace bots::prospector
