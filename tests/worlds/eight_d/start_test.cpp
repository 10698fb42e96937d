#include "tests/harness/bad_input.hpp"
#include "tests/worlds/eight_d/scene.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include <set>

using namespace testing;
using namespace testing::eight_d;
using worlds::eight_d::Matter;

namespace {

std::string complaint(int players, const Words& settings, const std::optional<std::string>& map = {}) {
    return complaint_of([&] { return Driver(rules(), setup_of(rules(), players, settings, 1, map)); });
}

} // namespace

BOOST_AUTO_TEST_SUITE(eight_d_start)

BOOST_AUTO_TEST_CASE(bots_are_greeted_with_their_team_and_an_id_that_counts_through_all_teams) {
    Driver match(rules(), setup_of(rules(), 2, {"team_size=2"}));
    BOOST_TEST(match.world().seating() == (std::vector{0, 0, 1, 1}));
    BOOST_TEST(match.notices(3) == "TEAM:1\nID:3\n");
    BOOST_TEST(match.requests(3) == "");
}

BOOST_AUTO_TEST_CASE(bots_can_start_on_every_cell_of_a_solid_world) {
    const Driver match(rules(), setup_of(rules(), 2, {"side=2", "team_size=128", "fill=1"}));
    std::set<std::uint64_t> cells;
    for (const auto& own : world_of(match).bots()) {
        cells.insert(own.at.packed);
        BOOST_CHECK(world_of(match).terrain().at(own.at).matter == Matter::air);
    }
    BOOST_TEST(cells.size() == 256U);
}

BOOST_AUTO_TEST_CASE(fill_and_bonuses_are_the_shares_that_they_say) {
    const worlds::eight_d::Terrain terrain(7, 0.4, 0.5);
    std::map<Matter, double> share;
    for (std::uint64_t cell = 0; cell < 50'000; ++cell) share[terrain.at({cell}).matter] += 1.0 / 50'000;
    BOOST_CHECK_SMALL(share[Matter::air] - 0.6, 0.01);
    BOOST_CHECK_SMALL(share[Matter::rock] - 0.2, 0.01);
    BOOST_CHECK_SMALL(share[Matter::health_bonus] - 0.1, 0.01);
    BOOST_CHECK_SMALL(share[Matter::damage_bonus] - 0.1, 0.01);
}

BOOST_AUTO_TEST_CASE(settings_that_do_not_go_together_are_refused) {
    BOOST_TEST(complaint(2, {"damage_min=61"}) == "damage_min (61) must be no more than damage_max (60)");
    BOOST_TEST(complaint(4, {"team_size=256"}) == "accepted");
    BOOST_TEST(complaint(5, {"team_size=205"}) ==
               "5 teams of team_size 205 make 1025 bots, but a match takes at most 1024");
    BOOST_TEST(complaint(2, {"side=2", "team_size=129"}).ends_with("a world of side 2 holds at most 256"));
}

BOOST_AUTO_TEST_CASE(a_map_gives_the_side_the_bots_and_some_cells_and_fill_gives_the_rest) {
    const std::string plain_bot = "[[bots]]\nteam = 0\nat = [4, 0, 0, 0, 0, 0, 0, 0]\n";
    Driver match = scene("side = 5\n" + bot(1, 0, 0, 40) + plain_bot + air(3, 0), {"fill=1", "health=7"});
    BOOST_TEST(match.world().seating() == (std::vector{1, 0}));
    BOOST_TEST(match.setup().settings.integer("side") == 5);
    BOOST_TEST(health(match, 0) == 40);
    BOOST_TEST(health(match, 1) == 7);
    BOOST_TEST(seen(match, 1, "I-") == "A");
    BOOST_TEST(seen(match, 1, "J+") == "B0");
}

BOOST_AUTO_TEST_CASE(a_map_reads_the_same_with_crlf_a_bom_and_capitals) {
    const std::string clean = bot(0, 0, 0, 40) + block(1, 0, "Flag");
    std::string saved = "\xef\xbb\xbf" + boost::replace_all_copy(clean, "\n", "\r\n\r\n");
    boost::replace_all(saved, "health", "HEALTH");
    boost::replace_all(saved, "cells", "Cells");
    Driver match(rules(), setup_of(rules(), 1, {"fill=0"}, 1, saved));
    match.play();
    BOOST_TEST(match.requests(0) == scene(clean).requests(0));
}

BOOST_AUTO_TEST_CASE(a_bad_map_is_refused_with_its_line_and_the_cause) {
    const std::string two = bot(0, 0, 0) + bot(1, 1, 0);
    const std::map<std::string, std::string> complaints{
        {bot(0, 0, 0), "map: there are 2 players, but no bot of team 1"},
        {two + bot(2, 2, 0), "map:10: with 2 player(s), team must be a whole number, 0 to 1, not 2"},
        {two + air(1, 0), "map:10: line 7 already put something on this cell"},
        {two + air(3, 0), "map:10: with side 3, a coordinate must be a whole number, 0 to 2, not 3"},
        {two + "[[cells]]\nat = [0, 1]", "map:10: at needs 8 coordinates, not 2"},
        {two + "[[cells]]\nlabel = 'x'", "map:9: 'at' is missing"},
        {two + air(2, 2) + "label = 0", "map:11: label must be text in quotes"},
        {two + block(2, 2, "a\\nb"), "map:11: a label is one line of at most 65536 bytes"},
        {two + "helth = 1", "map:9: unknown key 'helth'; did you mean 'health'? Valid: team, at, health"},
        {bot(0, 0, 0, 0), "map:4: health must be a whole number, 1 to 1000000, not 0"},
        {"side = '4'", "map:1: side must be a whole number, 2 to 255, written without quotes"},
        {"side = 4.0", "map:1: side must be a whole number, 2 to 255, written without a decimal point"},
        {"", "map:1: 'bots' is missing"}};
    for (const auto& [map, expected] : complaints) BOOST_TEST(complaint(2, {}, map) == expected);
}

BOOST_AUTO_TEST_CASE(a_map_may_not_contradict_a_side_that_was_asked_for) {
    const std::string map = "side = 4\n" + bot(0, 0, 0);
    BOOST_TEST(complaint(1, {"side=4"}, map) == "accepted");
    BOOST_TEST(complaint(1, {"side=3"}, map) ==
               "map: the map has side 4, but the settings say 3; leave the setting out");
}

BOOST_AUTO_TEST_CASE(a_map_holds_at_most_1024_bots) {
    std::string map = "side = 40\n";
    for (int id = 0; id < 1024; ++id) map += bot(0, id / 40, id % 40);
    BOOST_TEST(complaint(1, {}, map) == "accepted");
    BOOST_TEST(complaint(1, {}, map + bot(0, 39, 39)) == "map:4098: more than 1024 bots");
}

BOOST_AUTO_TEST_SUITE_END()
