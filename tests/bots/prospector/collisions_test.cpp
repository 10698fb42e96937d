#include "bots/halite/prospector/collisions.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

double gain_of(const Scene& scene, const Ship& ship, const Ship& enemy) {
    return Seen(scene).collisions.gain(ship, enemy, enemy.at);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_collisions, Scene)

BOOST_AUTO_TEST_CASE(with_nobody_near_a_duel_weighs_one_cargo_against_the_other) {
    const Ship ship = add_ship(16, 20, 100);
    const Ship enemy = add_enemy(17, 20, 900);
    BOOST_TEST(gain_of(*this, ship, enemy) == 800, boost::test_tools::tolerance(1e-6));
}

BOOST_AUTO_TEST_CASE(empty_ships_close_by_decide_who_gains_and_full_ones_hardly_count) {
    const Ship ship = add_ship(16, 20, 500);
    const Ship enemy = add_enemy(17, 20, 500);
    add_ship(17, 22);
    BOOST_TEST(gain_of(*this, ship, enemy) > 500);
    add_enemy(18, 20, 1000);
    BOOST_TEST(gain_of(*this, ship, enemy) > 500);
    add_enemy(17, 19);
    add_enemy(19, 20);
    BOOST_TEST(gain_of(*this, ship, enemy) < -500);
}

BOOST_AUTO_TEST_CASE(cargo_that_sinks_on_a_depot_goes_to_its_owner) {
    const Ship ship = add_ship(5, 4, 300);
    const Ship enemy = add_enemy(4, 4, 200);
    BOOST_TEST(gain_of(*this, ship, enemy) == 2 * 200);
    std::swap(init.shipyards[0], init.shipyards[1]);
    BOOST_TEST(gain_of(*this, ship, enemy) == -2 * 300);
}

BOOST_AUTO_TEST_CASE(at_the_very_end_nobody_picks_cargo_up) {
    const Ship ship = add_ship(16, 20);
    const Ship enemy = add_enemy(17, 20, 600);
    add_ship(17, 21);
    add_enemy(18, 20, 1000);
    frame.turn = 395;
    BOOST_TEST(gain_of(*this, ship, enemy) == 600);
}

BOOST_AUTO_TEST_CASE(an_empty_ship_is_worth_a_full_one_in_a_duel_but_not_in_a_crowd) {
    for (const std::size_t players : {2, 4}) {
        Scene scene(players, 200);
        const Ship ship = scene.add_ship(16, 16);
        const Ship enemy = scene.add_enemy(17, 16, 900);
        BOOST_TEST((gain_of(scene, ship, enemy) > 0) == (players == 2));
    }
}

BOOST_AUTO_TEST_CASE(in_a_crowd_a_loaded_ship_gains_by_sinking_among_its_own_only_once_the_map_is_empty) {
    for (const int halite : {0, 200}) {
        Scene scene(4, halite);
        const Ship ship = scene.add_ship(16, 16, 900);
        const Ship enemy = scene.add_enemy(17, 16);
        for (const int x : {16, 17, 18}) scene.add_ship(x, 17);
        BOOST_TEST((gain_of(scene, ship, enemy) > 0) == (halite == 0));
    }
}

BOOST_AUTO_TEST_CASE(in_a_crowd_a_wreck_is_worth_more_where_enemies_will_inspire_those_who_pick_it_up) {
    Scene scene(4);
    const Ship ship = scene.add_ship(16, 16, 900);
    const Ship enemy = scene.add_enemy(17, 16);
    for (const int x : {16, 17, 18}) scene.add_ship(x, 17);
    const double uninspired = gain_of(scene, ship, enemy);
    for (const int x : {16, 17, 18}) scene.add_ship(x, 13, 1000, 2);
    BOOST_TEST(gain_of(scene, ship, enemy) > uninspired + 500);
}

BOOST_AUTO_TEST_CASE(enemies_of_different_players_do_not_help_each_other) {
    const auto control_against = [](std::size_t second_owner) {
        Scene scene(4);
        scene.add_ship(16, 15);
        scene.add_enemy(15, 16);
        scene.add_ship(17, 16, 0, second_owner);
        return Seen(scene).collisions.control(0, cell(16, 16));
    };
    BOOST_TEST(control_against(2) > control_against(1) + 0.1);
}

BOOST_AUTO_TEST_SUITE_END()
