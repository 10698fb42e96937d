#include "bots/halite/prospector/move_model.hpp"

#include <cmath>
#include <numeric>

namespace bots::prospector {
namespace {

constexpr int fitting_passes = 30;
constexpr double first_fitting_rate = 0.05;
constexpr double fitting_rate_fading = 0.8;
/// A prime. Taking every so-manieth move keeps the end of the last match from counting most.
constexpr std::size_t fitting_stride = 1009;

} // namespace

ByMove move_chances(const Choice& choice, const Traits& weights) {
    ByMove chances{};
    std::ranges::transform(choice, chances.begin(), [&](const Traits& traits) {
        return std::exp(
            std::clamp(std::inner_product(traits.begin(), traits.end(), weights.begin(), 0.0), -30.0, 30.0));
    });
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances) chance /= total;
    return chances;
}

void learn_from(const SeenMove& seen, double rate, Traits& weights) {
    const ByMove chances = move_chances(seen.choice, weights);
    for (std::size_t move = 0; move < all_moves.size(); ++move) {
        const double step = rate * ((move == seen.made ? 1 : 0) - chances[move]);
        for (std::size_t trait = 0; trait < weights.size(); ++trait) weights[trait] += step * seen.choice[move][trait];
    }
}

Traits fit_weights(std::span<const SeenMove> moves) {
    Traits weights{};
    double rate = first_fitting_rate;
    for (int pass = 0; pass < fitting_passes; ++pass, rate *= fitting_rate_fading)
        for (std::size_t first = 0; first < fitting_stride; ++first)
            for (std::size_t index = first; index < moves.size(); index += fitting_stride)
                learn_from(moves[index], rate, weights);
    return weights;
}

} // namespace bots::prospector
