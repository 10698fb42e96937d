#include "bots/halite/prospector/ways_home.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

BOOST_FIXTURE_TEST_SUITE(prospector_ways_home, Scene)

BOOST_AUTO_TEST_CASE(a_way_costs_its_turns_and_its_fuel_around_the_edge_too) {
    params.homing_urgency = 0; // Which leaves 1 for a turn.
    params.danger_cost = 0;
    put(31, 4, 500);
    BOOST_TEST(Seen(*this).outlook.ways_home.cost(cell(31, 4)) == 5 + 50);
    BOOST_TEST(Seen(*this).outlook.ways_home.cost(cell(30, 4)) == 6 + 2);
    BOOST_TEST(Seen(*this).outlook.ways_home.steps(cell(30, 4)) == 6);
}

BOOST_AUTO_TEST_CASE(a_depot_among_enemies_is_dearer_than_one_as_far_away) {
    frame.players[0].dropoffs.push_back({0, {4, 20}});
    for (int x = 3; x <= 5; ++x) add_enemy(x, 7);
    const Seen seen(*this);
    BOOST_TEST(seen.outlook.ways_home.cost(cell(4, 11)) > seen.outlook.ways_home.cost(cell(4, 13)));
}

BOOST_AUTO_TEST_CASE(a_planned_dropoff_counts_as_a_depot) {
    const Seen seen(*this, cell(16, 16));
    BOOST_TEST(seen.outlook.ways_home.steps(cell(18, 16)) == 2);
    BOOST_TEST(seen.outlook.ways_home.cost(cell(16, 16)) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
