#include "bots/halite/prospector/inspiration.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

BOOST_FIXTURE_TEST_SUITE(prospector_inspiration, Scene)

BOOST_AUTO_TEST_CASE(it_takes_two_enemies_and_grows_less_certain_with_time) {
    const auto factor = [&](int x, int turn) {
        return Seen(*this).outlook.inspiration.yield_factor(cell(x, 16), turn);
    };
    add_enemy(16, 15);
    BOOST_TEST(factor(16, 1) == 1);
    add_enemy(16, 17);
    BOOST_TEST(factor(16, 0) == 3);
    BOOST_TEST(factor(16, 1) == 3);
    BOOST_TEST((factor(16, 8) > 2 && factor(16, 8) < 3));
    BOOST_TEST(factor(21, 1) == 1);
    BOOST_TEST((factor(21, 8) > 1 && factor(21, 8) < 2));
    BOOST_TEST(factor(16, 100) == 1);
}

BOOST_AUTO_TEST_CASE(only_the_second_ship_near_an_enemy_makes_it_a_gift) {
    put(16, 16, 400);
    add_enemy(16, 16);
    const Ship ship = add_ship(10, 16);
    const auto gifts = [&] { return Seen(*this).outlook.inspiration.gifts(ship); };
    BOOST_TEST(gifts().empty());
    add_ship(18, 16);
    BOOST_TEST(gifts().at(cell(12, 16)) == 2 * 75); // After this turn 300 are left.
    BOOST_TEST(gifts().at(cell(11, 16)) == 0);
    add_ship(19, 16);
    BOOST_TEST(gifts().empty());
}

BOOST_AUTO_TEST_SUITE_END()
