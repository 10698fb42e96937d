#include "bots/halite/prospector/enemy_moves.hpp"

#include "bots/halite/prospector/fitted_weights.hpp"

namespace bots::prospector {

EnemyMoves::EnemyMoves(const GameState& state)
    : state_(state), weights_(state.players(), state.is_duel() ? weights_in_duel : weights_in_crowd) {
    for (Traits& weights : weights_)
        for (double& weight : weights) weight *= state.params.fitted_share;
}

std::optional<std::size_t> EnemyMoves::move_made(const Ship& enemy) const {
    if (const Ship* now = find_ship(state_.enemies, enemy.id)) return state_.move_between(enemy.at, now->at);
    for (const Cell wreck : state_.wrecks)
        if (state_.distance(enemy.at, wreck) <= 1) return state_.move_between(enemy.at, wreck);
    return std::nullopt;
}

void EnemyMoves::update(const Collisions& collisions) {
    seen_.clear();
    for (const auto& [enemy, choice, chances] : predictions_)
        if (const std::optional<std::size_t> made = move_made(enemy); made && choice)
            learn_from(seen_.emplace_back(SeenMove{*choice, *made}), state_.params.learning_rate,
                       weights_[enemy.owner]);

    predictions_.clear();
    const MoveTraits move_traits(state_, collisions);
    for (const Ship& enemy : state_.enemies) {
        auto& [ship, choice, chances] = predictions_.emplace_back(Prediction{enemy});
        if (!state_.can_move(enemy)) continue;
        choice.emplace();
        for (std::size_t move = 0; move < all_moves.size(); ++move) (*choice)[move] = move_traits.of(enemy, move);
        chances = move_chances(*choice, weights_[enemy.owner]);
    }
}

} // namespace bots::prospector
