#include "bots/halite/prospector/simulation.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

BOOST_FIXTURE_TEST_SUITE(prospector_simulation, Scene)

BOOST_AUTO_TEST_CASE(merit_is_gain_per_turn_and_without_gain_speed_before_cost) {
    BOOST_TEST(merit(300, 6) == 50);
    BOOST_TEST(merit(1, 400) > merit(0, 1));
    BOOST_TEST(merit(-900, 5) > merit(-1, 6));
    BOOST_TEST(merit(-10, 5) > merit(-20, 5));
}

BOOST_AUTO_TEST_CASE(a_trip_mines_each_cell_on_its_way_down_to_the_threshold) {
    put(6, 4, 120);
    put(7, 4, 400);
    const Ship ship = add_ship(4, 4);
    const GameState seen = state();
    const Trip trip = Simulation(seen).best_trip(ship, 100).value();
    BOOST_TEST(trip.next() == cell(5, 4));
    BOOST_TEST(trip.target() == cell(7, 4));
    // 120 goes to 90 in one turn and costs 9 to leave; 400 goes to 94 in five.
    BOOST_TEST(trip.gain == 30 - 9 + 306);
    BOOST_TEST(trip.turns() == 3 + 1 + 5);
    // In a hurry it mines the first cell only because it could not pay to leave.
    BOOST_TEST(Simulation(seen).best_trip(ship, 300).value().turns() == 3 + 1 + 1);
}

BOOST_AUTO_TEST_CASE(mining_stops_when_the_ship_is_full_and_is_threefold_when_inspired) {
    put(10, 10, 400);
    const Ship ship = add_ship(10, 10, 700);
    const GameState alone = state();
    BOOST_TEST(Simulation(alone).best_trip(ship, 0).value().gain == 300);
    BOOST_TEST(Simulation(alone).best_trip(ship, 0).value().turns() == 5);
    add_enemy(14, 10);
    add_enemy(10, 14);
    const GameState watched = state();
    BOOST_TEST(Simulation(watched).best_trip(ship, 0).value().turns() == 1);
}

BOOST_AUTO_TEST_CASE(no_trip_goes_where_there_is_no_time_to_come_back_from) {
    put(14, 4, 900);
    const Ship ship = add_ship(4, 4);
    frame.turn = 390;
    const GameState seen = state();
    BOOST_TEST(!Simulation(seen).best_trip(ship, 100));
}

BOOST_AUTO_TEST_CASE(travel_takes_the_cheapest_of_the_shortest_ways_around_the_edge_too) {
    put(31, 3, 500);
    put(0, 3, 30);
    put(31, 4, 90);
    const Ship ship = add_ship(31, 3, 900);
    const GameState seen = state();
    const Trip trip = Simulation(seen).travel(ship, cell(0, 4));
    BOOST_TEST(trip.next() == cell(0, 3));
    BOOST_TEST(trip.turns() == 2);
    BOOST_TEST(trip.gain == -53);
}

BOOST_AUTO_TEST_CASE(the_next_ship_leaves_reserved_halite_alone) {
    put(8, 4, 800);
    put(4, 10, 500);
    const Ship first = add_ship(5, 4);
    const Ship second = add_ship(4, 4);
    const GameState seen = state();
    Simulation simulation(seen);
    const Trip unhindered = simulation.best_trip(second, 100).value();
    BOOST_TEST(unhindered.target() == cell(8, 4));
    BOOST_TEST(!simulation.is_disturbed(unhindered));
    simulation.reserve(simulation.best_trip(first, 100).value());
    BOOST_TEST(simulation.is_disturbed(unhindered));
    BOOST_TEST(simulation.best_trip(second, 100).value().target() == cell(4, 10));
}

BOOST_AUTO_TEST_CASE(a_path_avoids_a_cell_only_while_it_is_reserved) {
    put(10, 11, 50);
    const Ship ship = add_ship(10, 10, 500);
    const GameState seen = state();
    for (const auto& [turn, next] : {std::pair{1, cell(10, 11)}, std::pair{2, cell(11, 10)}}) {
        Simulation simulation(seen);
        simulation.reserve({{{cell(11, 10), turn, turn, 0}}});
        BOOST_TEST(simulation.travel(ship, cell(11, 11)).next() == next);
    }
}

BOOST_AUTO_TEST_CASE(a_ship_that_would_arrive_nearly_full_prefers_the_planned_dropoff) {
    put(16, 16, 400);
    put(18, 16, 420);
    const Ship ship = add_ship(17, 16, 700);
    const GameState seen = state();
    Simulation simulation(seen);
    simulation.begin_turn(cell(15, 16));
    BOOST_TEST(simulation.home(ship.at).place == cell(15, 16));
    BOOST_TEST(simulation.best_trip(ship, 100).value().target() == cell(15, 16));
}

BOOST_AUTO_TEST_SUITE_END()
