#include "tests/worlds/halite/scene.hpp"

using namespace testing;
using namespace testing::halite;

BOOST_AUTO_TEST_SUITE(halite_turn)

BOOST_AUTO_TEST_CASE(a_ship_costs_1000_and_the_last_player_takes_its_id_first) {
    Driver match = scene(2);
    match.play({"g", "g"});
    BOOST_TEST(match.requests(0) == "2\n0 1 0 4000\n1 1 1 0\n1 1 0 4000\n0 5 1 0\n0\n");
    BOOST_TEST(match.requests(1) == match.requests(0));
}

BOOST_AUTO_TEST_CASE(a_ship_that_stays_mines_a_quarter_rounded_up_and_pays_a_tenth_to_leave) {
    Driver match = scene(1, "2 1 401");
    sail(match, {"g", "m 0 e"});
    BOOST_TEST(fleet(match) == "0@2,1:0");
    sail(match, {""});
    BOOST_TEST(fleet(match) == "0@2,1:101");
    BOOST_TEST(match.requests(0).ends_with("\n1\n2 1 300\n"));
    sail(match, {"m 0 o", "m 0 e"});
    BOOST_TEST(fleet(match) == "0@3,1:154");
    BOOST_TEST(halite_at(match, 2, 1) == 225);
    BOOST_TEST(match.requests(0).ends_with("154\n0\n"));
}

BOOST_AUTO_TEST_CASE(a_ship_that_cannot_pay_mines_instead_and_that_is_no_fault) {
    Driver match = scene(1, "2 1 400");
    sail(match, {"g", "m 0 e", "m 0 e"});
    BOOST_TEST(fleet(match) == "0@2,1:100");
    BOOST_TEST(match.report().refusals(0).count == 0);
}

BOOST_AUTO_TEST_CASE(a_ship_takes_no_more_than_fills_it_and_unloads_at_home) {
    Driver match = scene(1, "2 1 3000");
    sail(match, {"g", "m 0 e", "", "", ""});
    BOOST_TEST(fleet(match) == "0@2,1:1000");
    BOOST_TEST(halite_at(match, 2, 1) == 2000);
    sail(match, {"m 0 w"});
    BOOST_TEST(fleet(match) == "0@1,1:0");
    BOOST_TEST(bank(match) == 4800);
}

BOOST_AUTO_TEST_CASE(another_players_shipyard_takes_no_cargo_but_gets_what_sinks_on_it) {
    Driver match = scene(2, "4 1 400");
    sail(match, {"g", "m 0 e", "m 0 e", "m 0 e", "", "m 0 e"});
    BOOST_TEST(fleet(match) == "0@5,1:70");
    match.play({"", "g"});
    BOOST_TEST(fleet(match, 0) + fleet(match, 1) == "");
    BOOST_TEST(bank(match, 1) == 4070);
    BOOST_TEST(halite_at(match, 5, 1) == 0);
    sail(match, {"g"});
    BOOST_TEST(fleet(match) == "2@1,1:0");
}

BOOST_AUTO_TEST_CASE(ships_may_change_places_but_sink_on_one_cell_and_leave_their_cargo) {
    Driver match = scene(1, "3 1 400");
    sail(match, {"g", "m 0 e g", "m 0 w m 1 e"});
    BOOST_TEST(fleet(match) == "0@1,1:0 1@2,1:0");
    sail(match, {"m 0 e m 1 e", "", "m 0 e"});
    BOOST_TEST(fleet(match) == "");
    BOOST_TEST(halite_at(match, 3, 1) == 400);
    BOOST_TEST(world_of(match).wrecks().size() == 2U);
    BOOST_TEST(match.report().dismissals().empty());
}

BOOST_AUTO_TEST_CASE(a_dropoff_costs_4000_less_the_cargo_and_the_cell_and_takes_deposits) {
    Driver match = scene(1, "2 1 1600 3 1 40");
    sail(match, {"g", "m 0 e", "", "c 0"});
    BOOST_TEST(match.requests(0) == "5\n0 0 1 1600\n0 2 1\n1\n2 1 0\n");
    sail(match, {"g", "m 1 e", "m 1 e", "", "m 1 w"});
    BOOST_TEST(bank(match) == 607);
}

BOOST_AUTO_TEST_CASE(two_enemies_within_four_steps_at_the_start_of_the_turn_treble_the_yield) {
    const auto yield = [](const std::string& second_ship, const std::string& meanwhile) {
        Driver match = scene(2, "2 1 400");
        match.play({"g", "g"});
        match.play({"", "m 0 e" + second_ship});
        match.play({"m 1 e", meanwhile});
        match.play({"", "m 0 e"});
        BOOST_TEST(halite_at(match, 2, 1) == 300);
        return world_of(match).players()[0].ships[0].cargo;
    };
    BOOST_TEST(yield(" g", "") == 300);
    BOOST_TEST(yield(" g", "m 0 s") == 100);
    BOOST_TEST(yield("", "") == 100);
}

BOOST_AUTO_TEST_CASE(a_players_own_ships_do_not_inspire) {
    Driver match = scene(1, "3 1 400");
    sail(match, {"g", "m 0 e g", "m 0 e m 1 e g", ""});
    BOOST_TEST(fleet(match) == "0@3,1:100 1@2,1:0 2@1,1:0");
}

BOOST_AUTO_TEST_CASE(halite_ships_and_dropoffs_are_counted) {
    Driver match = scene(2, "2 1 400 4 1 3000");
    sail(match, {"g", "m 0 e", "", "m 0 w"});
    BOOST_TEST(metrics_of(match, 0) == "halite_mined=100 halite_delivered=70 ships_built=1");
    sail(match, {"m 0 e g", "", "m 1 e"});
    BOOST_TEST(metrics_of(match, 0) ==
               "halite_mined=175 halite_delivered=70 halite_sunk=75 ships_built=2 ships_sunk=2");
    for (const char* line : {"g", "m 2 w", "c 2"}) match.play({"", line});
    BOOST_TEST(metrics_of(match, 1) == "ships_built=1 dropoffs_built=1");
}

BOOST_AUTO_TEST_SUITE_END()
