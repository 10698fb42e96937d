#include "bots/halite/prospector/near_enemies.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

struct Front : Scene {
    void inspire() {
        add_enemy(16, 13, 500);
        add_enemy(16, 19, 500);
    }
    std::optional<Trip> trip() const {
        const GameState seen = state();
        Simulation simulation(seen);
        return trip_near_enemies(seen, simulation, CollisionRisk(seen), ship, 50);
    }
    Ship ship = add_ship(16, 16);
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_near_enemies, Front)

BOOST_AUTO_TEST_CASE(the_mode_needs_inspired_cells_close_by_and_something_to_mine) {
    put(16, 16, 400);
    BOOST_TEST(!trip());
    inspire();
    BOOST_TEST(trip().value().gain == 3 * (100 + 75));
    put(16, 16, 10);
    BOOST_TEST(!trip());
}

BOOST_AUTO_TEST_CASE(a_cell_is_worth_two_turns_of_mining_over_its_distance_plus_two) {
    inspire();
    put(15, 16, 160); // Inspired: 3 * 70 / (1 + 2) = 70.
    put(16, 21, 160); // Not inspired.
    put(19, 16, 780); // 342 / (3 + 2) = 68.4.
    BOOST_TEST(trip().value().target() == cell(15, 16));
    put(19, 16, 820); // 359 / 5 = 71.8.
    BOOST_TEST(trip().value().target() == cell(19, 16));
}

BOOST_AUTO_TEST_CASE(the_way_to_the_target_is_the_cheapest) {
    inspire();
    ship.cargo = 100;
    put(18, 17, 1000);
    put(17, 16, 15);
    BOOST_TEST(trip().value().next() == cell(16, 17));
}

BOOST_AUTO_TEST_CASE(in_a_duel_a_ship_keeps_from_inspiring_an_enemy_on_a_rich_cell) {
    inspire();
    put(13, 16, 380);
    put(19, 16, 400);
    put(23, 16, 600);
    add_enemy(23, 16, 500);
    BOOST_TEST(trip().value().target() == cell(19, 16));
    add_ship(26, 16);
    BOOST_TEST(trip().value().target() == cell(13, 16));
}

BOOST_AUTO_TEST_SUITE_END()
