#include "bots/halite/prospector/spawning.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

BOOST_AUTO_TEST_SUITE(prospector_spawning)

BOOST_AUTO_TEST_CASE(a_duel_stops_spawning_when_a_ship_would_not_fill_in_the_turns_left) {
    GameState state = Scene(2, 200).state();
    state.turns_left = 100;
    state.income = 60;
    BOOST_TEST(is_ship_worth_building(state));
    state.income = 9;
    BOOST_TEST(!is_ship_worth_building(state));
}

BOOST_AUTO_TEST_CASE(a_crowd_stops_spawning_when_little_halite_is_left_for_each_ship) {
    Scene scene(4, 30);
    BOOST_TEST(is_ship_worth_building(scene.state()));
    for (int ship = 0; ship < 60; ++ship) scene.add_ship(ship % 32, ship / 32, 0, ship % 4);
    BOOST_TEST(!is_ship_worth_building(scene.state()));
}

BOOST_AUTO_TEST_CASE(the_first_turn_spawns_even_on_a_poor_map_and_the_last_not_even_on_a_rich_one) {
    for (const std::size_t players : {2, 4}) {
        BOOST_TEST(is_ship_worth_building(Scene(players, 70).state()));
        Scene late(players, 1000);
        late.frame.turn = 395;
        BOOST_TEST(!is_ship_worth_building(late.state()));
    }
}

BOOST_AUTO_TEST_CASE(a_short_match_of_four_still_gets_ships) {
    Scene scene(4, 200);
    scene.init.constants.max_turns = 100;
    BOOST_TEST(is_ship_worth_building(scene.state()));
}

BOOST_AUTO_TEST_SUITE_END()
