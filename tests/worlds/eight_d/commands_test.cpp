#include "tests/worlds/eight_d/scene.hpp"

#include <fmt/ranges.h>

#include <boost/test/unit_test.hpp>

#include <set>

using namespace testing;
using namespace testing::eight_d;

BOOST_AUTO_TEST_SUITE(eight_d_commands)

BOOST_AUTO_TEST_CASE(a_request_lists_the_directions_in_order_without_those_that_leave_the_world) {
    Driver match = scene(bot(0, 1, 2) + bot(1, 1, 1, 64) + block(0, 2, "flag"));
    BOOST_TEST(match.requests(0) == "ENVIRONS\nI+=A\nI-=Bflag\nJ-=-BOT TEAM 1 HEALTH 64\n"
                                    "K+=A\nL+=A\nM+=A\nN+=A\nO+=A\nP+=A\nSTATS\nHEALTH=100\n");
    BOOST_TEST(match.offers()[0].answers_owed == 1U);
}

BOOST_AUTO_TEST_CASE(a_move_is_silent_and_frees_the_cell_behind) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 1, 1));
    match.play({"MOVE I+"});
    BOOST_TEST(match.notices(0) == "");
    BOOST_TEST(seen(match, 0, "I-") == "A");
    BOOST_TEST(seen(match, 1, "J-") == "-BOT TEAM 0 HEALTH 100");
}

BOOST_AUTO_TEST_CASE(the_largest_world_has_an_edge_too) {
    Driver match = scene("side = 255\n" + bot(0, 253, 0));
    match.play({"MOVE I+"});
    BOOST_TEST(seen(match, 0, "I+") == "");
    match.play({"MOVE I+"});
    BOOST_TEST(match.notices(0) == "ERROR\n");
}

BOOST_AUTO_TEST_CASE(a_refused_command_gets_one_error_changes_nothing_and_is_explained) {
    const std::map<std::string, std::string> reasons{{"MOVE I-", "the cell is outside the world"},
                                                     {"MOVE I+", "the cell is filled"},
                                                     {"MOVE J-", "a bot is in the cell"},
                                                     {"PLACEx I-", "the cell is outside the world"},
                                                     {"PLACEx I+", "the cell is filled"},
                                                     {"PLACEx J-", "a bot is in the cell"},
                                                     {"ATTACK I-", "the cell is outside the world"},
                                                     {"LOOK J+", "the cell two steps away is outside the world"},
                                                     {"MOVE Q+", "it must end in one direction, I+ to P-"}};
    for (const auto& [command, reason] : reasons) {
        Driver match = scene(bot(0, 0, 1) + bot(1, 0, 0) + block(1, 1, "0"));
        const std::string before = match.requests(0);
        match.play({command});
        BOOST_TEST(match.notices(0) == "ERROR\n");
        BOOST_TEST(match.requests(0) == before);
        BOOST_TEST(match.report().refusals(0).count == 1);
        BOOST_TEST(match.report().refusals(0).first == command + ": " + reason);
    }
}

BOOST_AUTO_TEST_CASE(waiting_and_attacking_air_do_nothing) {
    Driver match = scene(bot(0, 0, 0));
    const std::string before = match.requests(0);
    for (const char* command : {"WAIT", "", "ATTACK I+"}) {
        match.play({command});
        BOOST_TEST(match.notices(0) == "");
        BOOST_TEST(match.requests(0) == before);
    }
}

BOOST_AUTO_TEST_CASE(an_attack_clears_a_cell_and_hurts_friend_and_foe_alike) {
    Driver match = scene(bot(0, 1, 0) + bot(0, 0, 0) + bot(1, 2, 0), {"fill=1"});
    BOOST_TEST(seen(match, 0, "J+") == "B0");
    for (const char* command : {"ATTACK J+", "ATTACK I-", "ATTACK I+"}) match.play({command});
    BOOST_TEST(seen(match, 0, "J+") == "A");
    BOOST_TEST(seen(match, 0, "I-") == "-BOT TEAM 0 HEALTH 70");
    BOOST_TEST(seen(match, 0, "I+") == "-BOT TEAM 1 HEALTH 70");
    BOOST_TEST(match.report().events().at(0).text == "p0#0 hits p1#2 for 30");
    BOOST_TEST(match.report().events().at(0).caption() == "A0 hits B2 for 30");
    BOOST_TEST(match.report().events().at(0).about().piece.value() == 2);
}

BOOST_AUTO_TEST_CASE(damage_takes_every_value_of_its_range_and_no_other) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 1, 0, 9999), {"damage_min=3", "damage_max=6"});
    std::set<std::int64_t> hits;
    for (int turn = 0; turn < 100; ++turn) {
        const std::int64_t before = health(match, 1);
        match.play({"ATTACK I+"});
        hits.insert(before - health(match, 1));
    }
    BOOST_TEST(hits == (std::set<std::int64_t>{3, 4, 5, 6}));
}

BOOST_AUTO_TEST_CASE(a_look_sees_two_steps_away_through_anything) {
    Driver match = scene(bot(0, 0, 0) + block(1, 0, "wall") + bot(1, 2, 0, 7) + block(0, 2, "far"));
    match.play({"LOOK I+"});
    BOOST_TEST(match.notices(0) == "I+=-BOT TEAM 1 HEALTH 7\n");
    match.play({"look j+"});
    BOOST_TEST(match.notices(0) == "J+=Bfar\n");
    match.play({"LOOK K+"});
    BOOST_TEST(match.notices(0) == "K+=A\n");
}

BOOST_AUTO_TEST_CASE(a_label_reaches_other_bots_byte_for_byte) {
    for (const std::string& label :
         Words{"", " a b=c ", "\xff\t\x1b", std::string("a\0b", 3), std::string(65536, 'x')}) {
        Driver match = scene(bot(0, 0, 0) + bot(1, 2, 0));
        match.play({"PLACE" + label + " I+"});
        BOOST_TEST(seen(match, 1, "I-") == "B" + label);
    }
}

BOOST_AUTO_TEST_CASE(a_team_holds_16_mib_of_long_labels_and_gets_room_back_when_one_is_destroyed) {
    Driver match = scene("side = 200\n" + bot(0, 0, 0) + bot(1, 0, 5));
    const std::string place = "PLACE" + std::string(65536, 'x');
    for (int step = 0; step < 128; ++step)
        for (const std::string& command : Words{"MOVE I+", place + " J+", place + " K+"}) {
            match.play({command});
            BOOST_REQUIRE_EQUAL(match.notices(0), "");
        }
    match.play({"PLACE" + std::string(65, 'x') + " L+", place + " L+"});
    BOOST_TEST(match.notices(0) == "ERROR\n");
    BOOST_TEST(match.notices(1) == "");
    for (const std::string& command : Words{"PLACE" + std::string(64, 'x') + " L+", "ATTACK J+", place + " M+"}) {
        match.play({command});
        BOOST_TEST(match.notices(0) == "");
    }
}

BOOST_AUTO_TEST_CASE(a_health_bonus_gives_25_and_a_decoy_nothing) {
    Driver match = scene(bot(0, 0, 0) + block(1, 0, "+HEALTH"));
    match.play({"ATTACK I+"});
    BOOST_TEST(health(match, 0) == 125);
    match.play({"PLACE+HEALTH I+"});
    BOOST_TEST(seen(match, 0, "I+") == "B+HEALTH");
    match.play({"ATTACK I+"});
    BOOST_TEST(health(match, 0) == 125);
}

BOOST_AUTO_TEST_CASE(damage_bonuses_double_the_next_hit_on_a_bot_and_do_not_stack) {
    Driver match = scene(bot(0, 1, 0) + block(0, 0, "+DAMAGE") + block(2, 0, "+DAMAGE") + bot(1, 1, 1), {"fill=1"});
    for (const char* command : {"ATTACK I-", "ATTACK I+", "ATTACK K+", "ATTACK K+", "ATTACK J+"}) match.play({command});
    BOOST_TEST(health(match, 1) == 40);
    match.play({"ATTACK J+"});
    BOOST_TEST(health(match, 1) == 10);
}

BOOST_AUTO_TEST_CASE(blows_are_counted_by_whom_they_hit) {
    Driver match = scene(bot(0, 1, 1) + bot(0, 0, 1, 40) + bot(1, 2, 1, 70) + bot(1, 2, 2) + block(1, 0, "0"));
    BOOST_TEST(metrics_of(match, 0) == "");
    for (const char* way : {"I-", "I-", "I-", "J-", "I+", "I+", "I+"}) match.play({fmt::format("ATTACK {}", way)});
    BOOST_TEST(metrics_of(match, 0) == "hits_given=3 hits_on_teammates=2 kills=1 teammates_killed=1 missed_blows=1");
    BOOST_TEST(metrics_of(match, 1) == "hits_taken=3");
}

BOOST_AUTO_TEST_CASE(every_deed_is_an_event_with_its_places) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 2, 0, 10) + bot(1, 2, 2) + block(1, 1, "+HEALTH"));
    std::string told;
    for (const char* command : {"MOVE I+", "ATTACK I-", "ATTACK J+", "PLACEx J+", "ATTACK I+"}) {
        match.play({command});
        for (const worlds::Event& event : match.report().events())
            told += fmt::format("{} {} {}: {}\n", event.kind, fmt::join(event.at, ""), fmt::join(event.to, ""),
                                event.text.substr(event.text.find(' ') + 1));
    }
    BOOST_TEST(told == "move 00000000 10000000: moves I+\n"
                       "miss 10000000 00000000: hits the air at I-\n"
                       "dig 10000000 11000000: digs J+\n"
                       "bonus 10000000 11000000: takes +HEALTH\n"
                       "place 10000000 11000000: places \"x\" at J+\n"
                       "hit 10000000 20000000: hits " +
                           world_of(match).bots()[1].name +
                           " for 30\n"
                           "death 20000000 : dies\n");
}

BOOST_AUTO_TEST_SUITE_END()
