#include "tests/worlds/eight_d/scene.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;
using namespace testing::eight_d;
using worlds::eight_d::SafeZone;

namespace {

/// In the centre of a world of side 3, but for the two coordinates.
std::string central_bot(int team, int i, int j, int health = 100) {
    return fmt::format("[[bots]]\nteam = {}\nat = [{}, {}, 1, 1, 1, 1, 1, 1]\nhealth = {}\n", team, i, j, health);
}

void wait_until(Driver& match, worlds::Turn turn) {
    while (match.world().progress().turns_played < turn && match.world().progress().end.empty()) match.play();
}

} // namespace

BOOST_AUTO_TEST_SUITE(eight_d_zone)

BOOST_AUTO_TEST_CASE(by_default_an_axis_closes_every_62_turns) {
    const SafeZone zone(3, 1000);
    BOOST_CHECK(zone.closing_after(0) == (SafeZone::Closing{62, 0, 0}));
    BOOST_CHECK(zone.closing_after(62) == (SafeZone::Closing{124, 1, 0}));
    BOOST_CHECK(zone.closing_after(495) == (SafeZone::Closing{496, 7, 0}));
    BOOST_CHECK(!zone.closing_after(496));
}

BOOST_AUTO_TEST_CASE(any_zone_goes_from_the_whole_world_to_the_centre_by_the_closings_that_it_announces) {
    worlds::Random random(1);
    for (int round = 0; round < 200; ++round) {
        const int side = random.between(2, round % 2 == 0 ? 6 : 255);
        const int limit = random.between(1, 60'000);
        const SafeZone zone(side, limit);
        std::array<int, 8> radii{};
        radii.fill(side / 2);
        BOOST_REQUIRE(zone.is_safe(0, 0, 0) && zone.is_safe(7, side - 1, 0));
        worlds::Turn turn = 0;
        for (auto next = zone.closing_after(0); next; next = zone.closing_after(turn)) {
            turn = next->turn;
            BOOST_REQUIRE(zone.radius(next->axis, turn - 1) == radii[next->axis]);
            --radii[next->axis];
            BOOST_REQUIRE(zone.radius(next->axis, turn) == radii[next->axis] && next->radius == radii[next->axis]);
        }
        BOOST_REQUIRE((radii == std::array<int, 8>{}));
        BOOST_REQUIRE(turn <= std::max(limit / 2, zone.closing_count()));
    }
}

BOOST_AUTO_TEST_CASE(a_bot_burns_from_the_turn_in_which_its_axis_closes_until_it_steps_inside) {
    Driver match = scene(central_bot(0, 0, 1) + central_bot(1, 1, 2), {"rules=contest"});
    wait_until(match, 61);
    BOOST_TEST(health(match, 0) == 100);
    match.play();
    BOOST_TEST(match.report().events().at(0).text == "the safe zone closes to I = 1");
    BOOST_TEST(health(match, 0) == 95);
    match.play({"MOVE I+"});
    wait_until(match, 124);
    BOOST_TEST(health(match, 0) == 95);
    BOOST_TEST(health(match, 1) == 95);
    BOOST_TEST(metrics_of(match, 0) == "burns=1");
}

BOOST_AUTO_TEST_CASE(a_bot_that_stays_outside_dies_on_its_21st_turn_there) {
    Driver match = scene(central_bot(0, 0, 1) + central_bot(1, 1, 1), {"rules=contest"});
    wait_until(match, 1000);
    BOOST_TEST(match.world().progress().turns_played == 82);
    BOOST_TEST(match.notices(0) == "DIED\n");
    BOOST_TEST(match.notices(1) == "WIN!\n");
    BOOST_TEST(metrics_of(match, 0) == "burns=21 deaths_by_burning=1");
}

BOOST_AUTO_TEST_CASE(health_bonuses_buy_no_time_outside_the_zone) {
    const std::string bonuses = "[[cells]]\nat = [0, 0, 1, 1, 1, 1, 1, 1]\nlabel = '+HEALTH'\n"
                                "[[cells]]\nat = [0, 2, 1, 1, 1, 1, 1, 1]\nlabel = '+HEALTH'\n";
    Driver match = scene(central_bot(0, 0, 1) + central_bot(1, 1, 1) + bonuses, {"rules=contest"});
    match.play({"ATTACK J-"});
    BOOST_TEST(health(match, 0) == 125);
    wait_until(match, 61);
    match.play({"ATTACK J+"});
    BOOST_TEST(seen(match, 0, "J+") == "A");
    BOOST_TEST(health(match, 0) == 118);
    wait_until(match, 1000);
    BOOST_TEST(metrics_of(match, 0) == "burns=18 deaths_by_burning=1");
}

BOOST_AUTO_TEST_CASE(the_zone_changes_nothing_in_a_request_but_the_health) {
    const std::string map = central_bot(0, 0, 1) + central_bot(1, 1, 1);
    Driver contest = scene(map, {"rules=contest"});
    Driver original = scene(map);
    wait_until(contest, 70);
    wait_until(original, 70);
    BOOST_TEST(contest.notices(0) == "");
    const std::string& request = original.requests(0);
    BOOST_TEST(contest.requests(0) == request.substr(0, request.rfind("HEALTH=")) + "HEALTH=55\n");
    BOOST_TEST(health(original, 0) == 100);
}

BOOST_AUTO_TEST_CASE(teams_that_burn_alike_never_draw_and_either_may_win) {
    int first_wins = 0;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        Driver match = scene(central_bot(0, 0, 1, 1) + central_bot(1, 2, 1, 1), {"rules=contest"}, seed);
        wait_until(match, 1000);
        const std::vector<worlds::Standing> standings = match.world().standings();
        BOOST_REQUIRE(standings[0].rank + standings[1].rank == 3);
        first_wins += standings[0].rank == 1 ? 1 : 0;
    }
    BOOST_TEST(std::abs(first_wins - 100) < 25);
}

BOOST_AUTO_TEST_CASE(a_large_world_gets_more_turns_to_close_in) {
    const auto limit = [](const Words& settings) {
        return Driver(rules(), setup_of(rules(), 2, settings)).setup().turn_limit.value();
    };
    BOOST_TEST(limit({"rules=contest", "side=5"}) == 1000);
    BOOST_TEST(limit({"rules=contest", "side=9"}) == 1800);
    BOOST_TEST(limit({"side=9"}) == 1000);
}

BOOST_AUTO_TEST_SUITE_END()
