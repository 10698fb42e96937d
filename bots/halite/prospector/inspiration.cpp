#include "bots/halite/prospector/inspiration.hpp"

namespace bots::prospector {
namespace {

/// The chance that an enemy at each distance from a cell is within the radius of inspiration some turns later.
constexpr std::array later_chances{0.85, 0.82, 0.76, 0.66, 0.54, 0.40, 0.27, 0.16, 0.09, 0.04};
constexpr double prediction_fading = 0.8;
constexpr double least_gift = 2;
constexpr double bonus = wire::inspired_yield_factor - 1;

/// By cell, the chance of at least two enemies. `chance(enemy, cell, steps)` is that of one.
template <typename Chance>
std::vector<double> chances_of_two(const GameState& state, int radius, Chance chance) {
    std::vector<double> none(state.map.cells(), 1);
    std::vector<double> two(state.map.cells(), 0);
    for (const Ship& enemy : state.enemies) {
        state.around(enemy.at, radius, [&](Cell cell, int steps) {
            const double near = chance(enemy, cell, steps);
            two[cell] += near * (1 - none[cell] - two[cell]);
            none[cell] *= 1 - near;
        });
    }
    return two;
}

} // namespace

Inspiration::Inspiration(const GameState& state, const EnemyMoves& enemy_moves)
    : state_(state), enemy_moves_(enemy_moves) {
    soon_ = chances_of_two(state, wire::inspiration_radius + 1, [&](const Ship& enemy, Cell cell, int steps) {
        if (steps < wire::inspiration_radius) return 1.0;
        double chance = 0;
        for (std::size_t move = 0; move < all_moves.size(); ++move)
            if (state.distance(state.reach(enemy.at)[move], cell) <= wire::inspiration_radius)
                chance += enemy_moves.chances(enemy)[move];
        return chance;
    });
    later_ = chances_of_two(state, later_chances.size() - 1,
                            [](const Ship&, Cell, int steps) { return later_chances[steps]; });

    const Params& params = state.params;
    weights_.resize(1);
    double soon = 1;
    for (int turn = 1; turn <= std::max(params.inspired_steps, params.half_inspired_steps) + 1;
         ++turn, soon *= prediction_fading) {
        const double trust = turn <= params.inspired_steps ? bonus : turn <= params.half_inspired_steps ? bonus / 2 : 0;
        weights_.emplace_back(trust * soon,
                              trust * (1 - soon) * (state.is_duel() ? 1 : params.later_inspiration_in_crowd));
    }
}

std::vector<float> Inspiration::gifts(const Ship& ship) const {
    std::vector<float> gifts;
    if (!state_.is_duel()) return gifts;
    for (const Ship& enemy : state_.enemies) {
        const int steps = state_.distance(enemy.at, ship.at);
        const int others = state_.rivals_near(enemy.owner, enemy.at) - (steps <= wire::inspiration_radius ? 1 : 0);
        if (others != wire::inspiration_ships - 1 || steps > 2 * wire::inspiration_radius) continue;
        gifts.resize(state_.map.cells());
        for (std::size_t move = 0; move < all_moves.size(); ++move) {
            const Cell mined = state_.reach(enemy.at)[move];
            const int halite = state_.halite[mined];
            const double taken = extraction(move == 0 ? halite - extraction(halite) : halite);
            const double gift =
                enemy_moves_.chances(enemy)[move] * std::clamp(enemy.room() - taken, 0.0, bonus * taken);
            if (gift > least_gift)
                state_.around(mined, wire::inspiration_radius,
                              [&](Cell cell, int) { gifts[cell] += static_cast<float>(gift); });
        }
    }
    return gifts;
}

} // namespace bots::prospector
