#include "tests/worlds/botwar/scene.hpp"

using namespace testing;
using namespace testing::botwar;

namespace {

constexpr int trials = 200;

/// Over many seeds, how often the only beast's first move is one cell to the left.
int moves_left(const std::vector<Placed>& things, const std::string& rule_set) {
    int count = 0;
    for (int seed = 0; seed < trials; ++seed) {
        Driver match = scene(things, {rule_set, "beasts_move=true"}, seed);
        const Offset before = world_of(match).beasts().at(0).at;
        wait_until(match, worlds::botwar::beast_period);
        count += int(world_of(match).beasts().at(0).at == before + Offset{-1, 0});
    }
    return count;
}

} // namespace

BOOST_AUTO_TEST_SUITE(botwar_ties)

BOOST_AUTO_TEST_CASE(a_snorg_between_two_masters_chases_either_and_in_the_original_the_first) {
    const int chased = moves_left({{5, 5, "0___b___1"}}, rule_sets[0]);
    BOOST_TEST(std::abs(chased - trials / 2) < 25, chased);
    BOOST_TEST(moves_left({{5, 5, "0___b___1"}}, rule_sets[1]) == trials);
}

BOOST_AUTO_TEST_CASE(equally_rich_masters_are_smelled_equally_often_whatever_their_seats) {
    // At ten cells only the last place is safe, and by seat that would always be master 3.
    const int first = moves_left({{5, 5, "3210_________b"}}, rule_sets[0]);
    const int last = moves_left({{5, 5, "0123_________b"}}, rule_sets[0]);
    BOOST_TEST(std::abs(first - last) < 30, first << " and " << last);
    BOOST_TEST(std::max(first, last) < trials);
}

BOOST_AUTO_TEST_SUITE_END()
