#include "bots/halite/prospector/escort.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

/// What a ship gains by stepping towards one of its fleet.
double pull(std::size_t players, int halite, int cargo, int others_cargo) {
    Scene scene(players, halite);
    const Ship ship = scene.add_ship(16, 16, cargo);
    scene.add_ship(16, 12, others_cargo);
    const ByMove values = escort_values(scene.state(), ship);
    constexpr std::size_t north = 1;
    return values[north] - values[0];
}

} // namespace

BOOST_AUTO_TEST_SUITE(prospector_escort)

BOOST_AUTO_TEST_CASE(in_a_crowd_a_ship_with_room_is_drawn_to_a_loaded_one) {
    BOOST_TEST(pull(4, 0, 0, 800) > 0);
    BOOST_TEST(pull(4, 0, 1000, 800) == 0);
    BOOST_TEST(pull(4, 0, 0, 0) == 0);
    BOOST_TEST(pull(2, 0, 0, 800) == 0);
}

BOOST_AUTO_TEST_CASE(halite_on_the_map_weakens_the_pull) { BOOST_TEST(pull(4, 200, 0, 800) < pull(4, 0, 0, 800) / 10); }

BOOST_AUTO_TEST_SUITE_END()
