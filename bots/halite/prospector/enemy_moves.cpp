#include "bots/halite/prospector/enemy_moves.hpp"

#include <cmath>
#include <numeric>

namespace bots::prospector {

EnemyMoves::EnemyMoves(const GameState& state)
    : state_(state), weights_(state.players(), MoveTraits::usual_weights(state.is_duel())) {}

std::optional<std::size_t> EnemyMoves::move_made(const Ship& enemy) const {
    if (const Ship* now = find_ship(state_.enemies, enemy.id)) return state_.move_between(enemy.at, now->at);
    for (const Cell wreck : state_.wrecks)
        if (state_.distance(enemy.at, wreck) <= 1) return state_.move_between(enemy.at, wreck);
    return std::nullopt;
}

// A step of gradient ascent on the likelihood of each move.
void EnemyMoves::learn() {
    for (const auto& [enemy, traits, chances] : predictions_) {
        const std::optional<std::size_t> made = move_made(enemy);
        if (!made) continue;
        for (std::size_t move = 0; move < all_moves.size(); ++move) {
            const double step = state_.params.learning_rate * ((move == *made ? 1 : 0) - chances[move]);
            for (std::size_t trait = 0; trait < traits[move].size(); ++trait)
                weights_[enemy.owner][trait] += step * traits[move][trait];
        }
    }
}

void EnemyMoves::update(const Collisions& collisions) {
    learn();
    predictions_.clear();
    const MoveTraits move_traits(state_, collisions);
    for (const Ship& enemy : state_.enemies) {
        auto& [ship, traits, chances] = predictions_.emplace_back(Prediction{enemy});
        for (std::size_t move = 0; move < (state_.can_move(enemy) ? all_moves.size() : 1); ++move) {
            traits[move] = move_traits.of(enemy, move);
            const double sum =
                std::inner_product(traits[move].begin(), traits[move].end(), weights_[enemy.owner].begin(), 0.0);
            chances[move] = std::exp(std::clamp(sum, -30.0, 30.0));
        }
        const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
        for (double& chance : chances) chance /= total;
    }
}

} // namespace bots::prospector
