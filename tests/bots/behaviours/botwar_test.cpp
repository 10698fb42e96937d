#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/botwar/player.hpp"
#include "bots/behaviours/botwar/position_tracker.hpp"
#include "bots/behaviours/loader.hpp"
#include "support/text.hpp"
#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <sstream>

using namespace bots::behaviours;
using testing::contains;
using testing::Words;

namespace {

constexpr const char* open_ground = "_____ _____ __S__ _____ _____";

/// The rows of the view are separated by spaces.
std::string react(std::string view, std::string_view keys = "") {
    std::erase(view, ' ');
    return fmt::format("React(generation=1,name=1,time=0,energy=250,slaves=1,master=9:9,view={},{})", view, keys);
}

Words answers(const std::string& activities, const Words& messages, std::string_view welcome = "") {
    const Adapter& adapter = bots::behaviours::botwar::adapter();
    std::istringstream input(
        fmt::format("Welcome(name=a,apocalypse=100,{})\n{}\n", welcome, fmt::join(messages, "\n")));
    std::ostringstream output;
    std::ostringstream log;
    adapter.play(load_definition({{"t", activities}}, adapter.vocabulary), 1, {input, output, log});
    const std::string text = output.str();
    const std::vector<std::string_view> lines = support::split(text, '\n');
    BOOST_REQUIRE_EQUAL(lines.size(), messages.size() + 1);
    return {lines.begin() + 1, lines.end()};
}

/// What a bot does with these actions, without its Status.
std::string game_action(std::string_view actions, const std::string& view, std::string_view keys = "") {
    const std::string answer = answers(fmt::format("a.actions = [{}]", actions), {react(view, keys)})[0];
    return answer.starts_with("Status") ? "" : answer.substr(0, answer.find("|Status"));
}

} // namespace

BOOST_AUTO_TEST_SUITE(behaviours_in_botwar)

BOOST_AUTO_TEST_CASE(seek_goes_round_harm_and_avoid_keeps_a_cell_further_off) {
    BOOST_TEST(game_action("'seek food'", "_____ ___W_ __SpP _____ _____") == "Move(direction=1:1)");
    BOOST_TEST(game_action("'seek food'", "_____ B____ __SP_ ____b _____") == "Move(direction=1:0)");
    BOOST_TEST(game_action("'avoid snorg', 'seek food'", "_____ B____ __SP_ ____b _____") == "Move(direction=-1:0)");
    BOOST_TEST(game_action("'seek free_food'", "B____ _____ __S_P ____S _____") == "Move(direction=-1:-1)");
    BOOST_TEST(game_action("'seek food'", "___W_ ___W_ __SWP ___W_ ___W_") == "");
    BOOST_TEST(game_action("'seek master'", open_ground, "master=-30:0") == "Move(direction=-1:0)");
}

BOOST_AUTO_TEST_CASE(the_other_actions_do_what_they_say_or_fail) {
    BOOST_TEST(game_action("'flee enemy'", "s____ _____ __S__ _____ _____") == "Move(direction=1:1)");
    BOOST_TEST(game_action("'flee enemy'", open_ground) == "");
    BOOST_TEST(game_action("'step southwest'", open_ground) == "Move(direction=-1:1)");
    BOOST_TEST(game_action("'step north'", "_W_ _S_ ___") == "");
    BOOST_TEST(game_action("'wander'", "WWW WS_ pbm") == "Move(direction=1:0)");
    BOOST_TEST(game_action("'explode 1.5 * distance to enemy_master'", "m____ _____ __S__ _____ _____") ==
               "Explode(size=3)");
    BOOST_TEST(game_action("'explode 3'", open_ground, "generation=0") == "");
    BOOST_TEST(game_action("'wander'", "not a view") == "");
}

BOOST_AUTO_TEST_CASE(walls_are_seen_as_things_but_a_place_may_still_be_called_wall) {
    const std::string walled = "_____ ____W __S_W ____W ?____";
    BOOST_TEST(game_action("'step east if number of wall == 3 and distance to wall == 2'", walled) ==
               "Move(direction=1:0)");
    BOOST_TEST(game_action("'step east if sees wall'", open_ground) == "");
    BOOST_TEST(game_action("'avoid wall', 'step east'", walled) == "");
    BOOST_TEST(game_action("'flee wall'", "_____ ___W_ __S__ _____ _____") == "Move(direction=-1:1)");
    const Definition named =
        load_definition({.activities = {"t", "a = { requires = 'distance to wall', actions = 'wait' }"},
                         .map = {"m", "places.wall.at = [3, 0]"}},
                        bots::behaviours::botwar::adapter().vocabulary);
    BOOST_TEST((named.activities[0].required[0].left[0].kind == Term::Kind::area_distance));
}

BOOST_AUTO_TEST_CASE(a_message_with_numbers_that_no_match_reaches_gets_an_empty_answer) {
    for (const char* keys : {"time=-9223372036854775808", "slaves=9223372036854775807", "master=-2147483648:0"})
        BOOST_TEST(answers("a.actions = 'wander'", {react(open_ground, keys)})[0] == "", keys);
}

BOOST_AUTO_TEST_CASE(a_spawn_leaves_the_move_free_and_each_child_has_a_name_of_its_own) {
    BOOST_TEST(game_action("'spawn 200', 'wander if energy == 50 and minis == 2'", "WWW _SP WWW") ==
               "Spawn(direction=-1:0,energy=200,name=1)|Move(direction=1:0)");
    for (const char* actions : {"'spawn 99'", "'spawn 251'"}) BOOST_TEST(game_action(actions, open_ground) == "");
    const Words three =
        answers("a.actions = 'spawn 100'",
                {react(open_ground), react(open_ground, "name=x"), react(open_ground, "name=y")}, "maxslaves=3");
    BOOST_TEST(contains(three[0], "name=1)"));
    BOOST_TEST(contains(three[1], "name=2)"));
    BOOST_TEST(!contains(three[2], "Spawn"));
}

BOOST_AUTO_TEST_CASE(the_stack_is_sent_as_the_status_only_when_that_differs) {
    BOOST_TEST(answers("loaf.actions = 'wait 9'", {react(open_ground), react(open_ground, "status=wait 9 < loaf")}) ==
               (Words{"Status(text=wait 9 < loaf)", ""}));
}

BOOST_AUTO_TEST_CASE(a_mini_bot_loses_its_slot_after_more_than_five_silent_steps) {
    const Words said = answers(
        "post = { capacity = 1, actions = 'wait 99' }",
        {react(open_ground, "time=10"), react(open_ground, "name=2,time=16"), react(open_ground, "name=2,time=17")});
    BOOST_TEST(said == (Words{"Status(text=wait 99 < post)", "Status(text=idle)", "Status(text=wait 99 < post)"}));
}

BOOST_AUTO_TEST_CASE(a_mini_bot_that_goes_half_way_round_teaches_the_size_of_the_board) {
    botwar::PositionTracker tracker;
    botwar::TrackedPosition master{.last_move = {1, 0}};
    botwar::TrackedPosition mini;
    const auto step = [&](int time, int master_x) {
        if (time % 2 == 0) tracker.update(master, {.time = time});
        tracker.update(mini, {.generation = 1, .time = time, .master = botwar::Offset{master_x, 0}});
        mini.last_move = {1, 0};
    };
    step(0, -24);
    BOOST_TEST(mini.at.x == 25);
    BOOST_TEST(tracker.between({}, {45, 0}).x == 45);
    step(1, -25);
    step(2, 24);
    BOOST_TEST(tracker.between({}, {45, 0}).x == -5);
}

BOOST_AUTO_TEST_SUITE_END()
