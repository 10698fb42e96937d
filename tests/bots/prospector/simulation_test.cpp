#include "bots/halite/prospector/simulation.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

struct Trips : Scene {
    /// The best of the five, which `first_move` then names.
    Trip best(const Ship& ship, double turn_price, const std::vector<Claim>& others = {}) {
        const Seen seen(*this);
        Claims claims(seen.state);
        claims.set(next_id, others);
        const std::array trips = best_trips(seen.outlook, claims, ship, {turn_price, 16, 0.97});
        const auto trip = std::ranges::max_element(trips, {}, &Trip::value);
        first_move = static_cast<char>(all_moves[trip - trips.begin()]);
        return *trip;
    }
    char first_move = 0;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_simulation, Trips)

BOOST_AUTO_TEST_CASE(a_trip_mines_each_cell_on_its_way_while_that_pays_for_the_turn) {
    params.least_yield = 1;
    put(6, 4, 120);
    put(7, 4, 400);
    const Trip trip = best(add_ship(4, 4), 25);
    BOOST_TEST(first_move == 'e');
    // 120 goes to 90 in one turn and costs 9 to leave; 400 goes to 94 in five.
    BOOST_TEST(trip.gain == 30 - 9 + 306);
    BOOST_REQUIRE(trip.stops.size() == 2);
    BOOST_TEST(trip.stops[1].cell == cell(7, 4));
    BOOST_TEST(trip.stops[1].leaves == 3 + 1 + 5);
}

BOOST_AUTO_TEST_CASE(mining_stops_when_the_ship_is_full_and_is_threefold_when_inspired) {
    put(10, 10, 400);
    const Ship ship = add_ship(10, 10, 700);
    BOOST_TEST(best(ship, 1).gain == 300);
    BOOST_TEST(best(ship, 1).stops.at(0).leaves == 5);
    add_enemy(14, 10);
    add_enemy(10, 14);
    BOOST_TEST(best(ship, 1).stops.at(0).leaves == 1);
}

BOOST_AUTO_TEST_CASE(no_trip_mines_where_there_is_no_time_to_come_back_from) {
    put(14, 4, 900);
    const Ship ship = add_ship(4, 4, 100);
    BOOST_TEST(best(ship, 1).gain > 0);
    frame.turn = 390;
    BOOST_TEST(best(ship, 1).gain == 0);
}

BOOST_AUTO_TEST_CASE(a_trip_goes_around_the_edge_where_that_is_shorter) {
    put(29, 4, 600);
    BOOST_TEST(best(add_ship(1, 4), 10).stops.at(0).cell == cell(29, 4));
    BOOST_TEST(first_move == 'w');
}

BOOST_AUTO_TEST_CASE(a_ship_leaves_a_cell_to_one_that_comes_earlier_but_not_to_one_that_comes_later) {
    put(8, 4, 800);
    put(4, 10, 400);
    const Ship ship = add_ship(4, 4);
    BOOST_TEST(best(ship, 10, {{cell(8, 4), 3, 12, 40}}).stops.at(0).cell == cell(4, 10));
    BOOST_TEST(best(ship, 10, {{cell(8, 4), 9, 18, 40}}).stops.at(0).cell == cell(8, 4));
}

BOOST_AUTO_TEST_CASE(a_claim_comes_nearer_with_each_turn_and_ends_with_its_ship) {
    put(8, 4, 800);
    const Ship ship = add_ship(5, 4);
    GameState seen = state();
    Claims claims(seen);
    claims.set(ship.id, std::vector<Claim>{{cell(8, 4), 3, 12, 40}});
    BOOST_TEST(claims.halite(cell(8, 4), 2) > 40);
    claims.next_turn();
    BOOST_TEST(claims.halite(cell(8, 4), 2) == 40);
    frame.players[0].ships.clear();
    seen.update(frame);
    claims.next_turn();
    BOOST_TEST(claims.halite(cell(8, 4), 2) == 800);
}

BOOST_AUTO_TEST_SUITE_END()
