#include "tests/worlds/halite/scene.hpp"

using namespace testing;
using namespace testing::halite;
using worlds::Attendance;
using worlds::Status;

namespace {

/// "rank:score" for each player.
std::string standings(const Driver& match) {
    std::string text;
    for (const worlds::Standing& standing : match.world().standings())
        text += fmt::format("{}{}:{}", text.empty() ? "" : " ", standing.rank, standing.score);
    return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(halite_end)

BOOST_AUTO_TEST_CASE(an_invalid_command_removes_the_player_and_none_of_its_line_is_played) {
    // Player 0 has ship 1 on an empty cell, ship 2 on its shipyard and 3000 in the bank.
    for (const auto& [line, detail] : {std::pair{"m 1 e x", "at 'x': unknown command"},
                                       {"m 1 north", "m 1 north: at 'o': unknown command"},
                                       {"m 1 e m 0 o", "m 0 o: the player has no such ship"},
                                       {"g m 3 n", "m 3 n: the player has no such ship"},
                                       {"m 1 o m 1 e", "m 1 e: that ship has a command already"},
                                       {"g g", "g: only one ship"},
                                       {"c 2", "c 2: the cell holds a shipyard or a dropoff"},
                                       {"c 1", "c 1: the turn's spending comes to 4000, and the bank holds 3000"}}) {
        BOOST_TEST_INFO_SCOPE(line);
        Driver match = scene(4);
        match.play({"g", "g"});
        sail(match, {"m 1 e g", line});
        BOOST_REQUIRE(match.report().dismissals().size() == 1);
        const worlds::Departure departure = match.report().dismissals()[0];
        BOOST_CHECK(departure.status == Status::disqualified);
        BOOST_TEST((departure.detail.starts_with("turn 3: ") && contains(departure.detail, detail)), departure.detail);
        BOOST_TEST(match.requests(0) == "");
        BOOST_TEST(match.requests(1).starts_with("4\n0 0 0 0\n1 1 0 4000\n"));
    }
}

BOOST_AUTO_TEST_CASE(the_gain_of_a_rich_dropoff_cannot_be_spent_in_the_same_turn) {
    Driver poor = scene(1, "2 1 90000");
    sail(poor, {"g", "g", "g", "g", "g", "m 4 e"});
    Driver greedy = poor;
    sail(poor, {"c 4"});
    BOOST_TEST(bank(poor) == 86000);
    sail(greedy, {"c 4 g"});
    BOOST_TEST(greedy.gone(0));
}

BOOST_AUTO_TEST_CASE(a_late_player_is_removed_and_one_that_lasted_longer_ranks_higher) {
    Driver match = scene(4);
    match.resolve({absent(Attendance::late)});
    BOOST_CHECK(match.report().dismissals().at(0).status == Status::timed_out);
    match.resolve({{}, {}, absent(Attendance::gone)});
    BOOST_TEST(match.world().progress().end == "");
    match.play({"", "?", "", "g"});
    BOOST_TEST(match.world().progress().end == "last_standing");
    BOOST_TEST(standings(match) == "4:0 2:0 3:0 1:4000");
}

BOOST_AUTO_TEST_CASE(a_stranded_player_is_still_asked_and_scores_nothing) {
    Driver match = scene(4, "2 1 500", 5);
    sail(match, {"g", "m 0 e", "c 0"});
    BOOST_TEST(bank(match) == 500);
    BOOST_TEST(match.offers()[0].answers_owed == 1U);
    sail(match, {"", ""});
    BOOST_TEST(match.world().progress().end == "turn_limit");
    BOOST_TEST(standings(match).starts_with("4:0 "));
    BOOST_TEST(match.requests(0) + match.notices(0) == "");
}

BOOST_AUTO_TEST_CASE(an_empty_map_ends_the_game_once_the_ships_are_empty_too) {
    Driver match = scene(1, "12 12 0 2 1 1");
    sail(match, {"g", "m 0 e", "", ""});
    BOOST_TEST(match.world().progress().end == "");
    sail(match, {"m 0 w"});
    BOOST_TEST(match.world().progress().end == "map_empty");
    BOOST_TEST(standings(match) == "1:4001");
}

BOOST_AUTO_TEST_CASE(equal_banks_rank_by_the_latest_turn_in_which_they_differed_and_then_by_lot) {
    Driver first = scene(2, "", 3);
    Driver second = first;
    Driver idle = first;
    for (const Words& turn : {Words{"g", ""}, Words{"", "g"}, Words{"", ""}}) {
        first.play(turn);
        second.play({turn[1], turn[0]});
        idle.play();
    }
    BOOST_TEST(standings(first) == "2:4000 1:4000");
    BOOST_TEST(standings(second) == "1:4000 2:4000");
    // The first outputs of std::mt19937(1) are 1791095845 and 4282876139.
    BOOST_TEST(standings(idle) == "2:5000 1:5000");
}

BOOST_AUTO_TEST_SUITE_END()
