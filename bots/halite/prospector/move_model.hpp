// How likely each of a ship's moves is. A move's odds grow with a weighted sum of its traits.

#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// Numbers that describe a move of an enemy's, such as whether it leads home; or a weight for each of them.
using Traits = std::array<double, 36>;
/// The traits of each of `all_moves`.
using Choice = std::array<Traits, all_moves.size()>;

struct SeenMove {
    Choice choice{};
    std::size_t made = 0; ///< An index of `all_moves`.
};

ByMove move_chances(const Choice& choice, const Traits& weights);
/// A step of gradient ascent on the likelihood of the move.
void learn_from(const SeenMove& seen, double rate, Traits& weights);
/// The weights that explain the moves, learned from nothing in ever smaller steps.
Traits fit_weights(std::span<const SeenMove> moves);

} // namespace bots::prospector
