#include "bots/halite/prospector/move_model.hpp"

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <random>

using namespace bots::prospector;

BOOST_AUTO_TEST_SUITE(prospector_move_model)

BOOST_AUTO_TEST_CASE(the_fit_recovers_the_weights_that_made_the_moves) {
    std::mt19937 random(1);
    const auto uniform = [&] { return (static_cast<double>(random()) + 0.5) / 0x1p32; };
    Traits known{};
    for (double& weight : known) weight = uniform() - 0.5;

    // The greatest of some sums, each with Gumbel noise, is a draw from the model that owes nothing to `move_chances`.
    std::vector<SeenMove> moves(3000);
    for (SeenMove& seen : moves) {
        ByMove sums{};
        for (std::size_t move = 0; move < sums.size(); ++move) {
            sums[move] = -std::log(-std::log(uniform()));
            for (std::size_t trait = 0; trait < known.size(); ++trait) {
                seen.choice[move][trait] = 4 * uniform() - 2;
                sums[move] += known[trait] * seen.choice[move][trait];
            }
        }
        seen.made = std::ranges::max_element(sums) - sums.begin();
    }

    const Traits fitted = fit_weights(moves);
    for (std::size_t trait = 0; trait < known.size(); ++trait)
        BOOST_TEST(std::abs(fitted[trait] - known[trait]) < 0.1,
                   "trait " << trait << " is " << fitted[trait] << ", not " << known[trait]);
}

BOOST_AUTO_TEST_SUITE_END()
