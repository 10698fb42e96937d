#include "bots/halite/prospector/move_traits.hpp"

#include <cmath>

namespace bots::prospector {
namespace {

constexpr float yield_lost_per_step = 0.25F;
constexpr int sweeps = 3;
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
    double exposed = 0; ///< One of the bot's ships could hit it there.
    double stake = 0;   ///< From -1 to 1: what it gains from the worst of those collisions.
    double lighter = 0; ///< By how much it is lighter than the lightest of those ships.
    double rams = 0;    ///< One of the bot's ships is on the cell.
    double ramming_stake = 0;
    double prey_load = 0;
};

struct Trait {
    double value = 0;
    double weight_in_duel = 0;
    double weight_in_crowd = 0;
};
constexpr std::size_t staying_traits = 14;

/// The first `staying_traits` count for a ship that stays, and the others for one that moves.
std::array<Trait, std::tuple_size_v<Traits>> trait_table(const MoveFacts& move) {
    return {{
        {1, 1.74, 1.68},
        {move.yield, 1.42, 1.47},
        {(1 - move.full) * move.yield_over_nearby, 1.40, 0.38},
        {move.load, 1.12, 1.30},
        {move.full, -2.76, -2.57},
        {move.had_moved, -0.10, -0.92},
        {move.had_moved * move.load, -0.32, 0.73},
        {move.late, 0.23, -0.40},
        {move.on_depot, -0.14, -2.11},
        {move.exposed, -2.31, -1.79},
        {move.stake, 1.26, 1.22},
        {move.lighter, 1.83, 2.19},
        {move.exposed * move.support, 1.02, 0.00},
        {move.exposed * move.load, 0.14, -3.28},

        {(1 - move.full) * move.yield, 0.38, 0.43},
        {move.full * move.yield, -0.54, -0.48},
        {(1 - move.full) * move.towards_yield, 2.91, 1.56},
        {move.homeward, -0.35, -0.22},
        {move.homeward * move.load, 0.74, 0.44},
        {move.homeward * move.full, 1.30, 0.45},
        {move.homeward * move.late, 1.79, 1.25},
        {move.homeward * move.load * move.had_moved, 0.66, 0.62},
        {move.straight_on, 0.72, 0.69},
        {move.turns_back, -0.63, -0.39},
        {move.onto_own, -0.39, -0.37},
        {move.exposed, -0.69, -2.07},
        {move.stake, 0.41, -0.15},
        {move.lighter, 0.98, 2.60},
        {move.exposed * move.support, 1.13, 0.65},
        {move.exposed * move.load, -1.06, 1.18},
        {move.exposed * move.yield, -0.05, -0.24},
        {move.rams, 0.75, -0.62},
        {move.ramming_stake, 1.04, -0.62},
        {move.prey_load, -0.75, -0.51},
        {move.rams * move.support, 0.76, 1.13},
        {move.rams * move.yield, 0.10, 0.03},
    }};
}

double load_of(const Ship& ship) { return static_cast<double>(ship.cargo) / capacity; }
double number(bool fact) { return fact ? 1 : 0; }

void add_contact(MoveFacts& facts, const GameState& state, const Collisions& collisions, const Ship& enemy, Cell cell) {
    for (const Cell from : state.reach(cell)) {
        const Ship* ship = state.friend_on[from];
        if (!ship || (from != cell && !state.can_move(*ship))) continue;
        const double gain = -collisions.gain(*ship, enemy, cell);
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
    const auto usual = static_cast<float>(std::log(10 + state.mean_halite()));
    for (Cell cell = 0; cell < state.map.cells(); ++cell) {
        const int factor = state.friends_near[cell] >= wire::inspiration_ships ? wire::inspired_yield_factor : 1;
        yield_.push_back(std::log(static_cast<float>(10 + std::min(state.halite[cell], 2 * capacity) * factor)) -
                         usual);
        nearby_.push_back(state.enemy_on[cell] ? -usual : yield_.back());
    }
    const auto spread = [&](Cell cell) {
        for (const Cell next : state.reach(cell))
            nearby_[cell] = std::max(nearby_[cell], nearby_[next] - yield_lost_per_step);
    };
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (Cell cell = 0; cell < state.map.cells(); ++cell) spread(cell);
        for (Cell cell = state.map.cells() - 1; cell >= 0; --cell) spread(cell);
    }
}

Traits MoveTraits::of(const Ship& enemy, std::size_t move) const {
    const Cell cell = state_.reach(enemy.at)[move];
    const int way_home = state_.enemy_home[enemy.at].distance;
    MoveFacts facts{.load = load_of(enemy),
                    .full = std::clamp((load_of(enemy) - 0.75) / 0.2, 0.0, 1.0),
                    .had_moved = number(enemy.last_move != 0),
                    .late = number(state_.turns_left < way_home + late_turns),
                    .on_depot = number(way_home == 0),
                    .homeward = static_cast<double>(way_home - state_.enemy_home[cell].distance),
                    .yield = yield_[cell],
                    .yield_over_nearby = yield_[cell] - nearby_[cell],
                    .towards_yield = nearby_[cell] - nearby_[enemy.at],
                    .straight_on = number(move == enemy.last_move),
                    .turns_back = number(state_.reach(cell)[enemy.last_move] == enemy.at),
                    .onto_own = number(state_.enemy_on[cell] != nullptr),
                    .support = 1 - 2 * collisions_.control(cell)};
    add_contact(facts, state_, collisions_, enemy, cell);
    const std::array table = trait_table(facts);
    Traits traits{};
    for (std::size_t trait = 0; trait < traits.size(); ++trait)
        if ((trait < staying_traits) == (move == 0)) traits[trait] = table[trait].value;
    return traits;
}

Traits MoveTraits::usual_weights(bool is_duel) {
    Traits weights{};
    std::ranges::transform(trait_table({}), weights.begin(),
                           is_duel ? &Trait::weight_in_duel : &Trait::weight_in_crowd);
    return weights;
}

} // namespace bots::prospector
