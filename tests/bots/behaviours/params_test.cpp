#include "tests/bots/behaviours/toy.hpp"
#include "tests/harness/bad_input.hpp"
#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

using namespace toy;

namespace {

Definition load_with(const std::string& activities, const std::string& name, const std::string& value) {
    bots::GivenParams given;
    given.set(name, value);
    return load_definition({{"t.bots.toml", activities}}, vocabulary(), given);
}

} // namespace

BOOST_AUTO_TEST_SUITE(behaviour_params)

BOOST_AUTO_TEST_CASE(a_parameter_stands_for_a_number_in_phrases_keys_and_places) {
    Game game(
        {.bots = "[Params]\nFar = 7\nback = -2\n[hop]\ncapacity = '$far'\nactions = ['jump $FAR-1 - -$back', 'idle']",
         .map = "[places]\nden = { at = ['$back', '$far'], radius = '$far' }"});
    BOOST_TEST(game.definition.activities.size() == 1U);
    BOOST_TEST(game.definition.activities[0].capacity == 7);
    BOOST_TEST(game.definition.activities[0].actions[0].label == "jump 7 - 1 - - -2");
    BOOST_TEST((game.definition.places[0].at.x == -2 && game.definition.places[0].radius == 7));
    game.tick();
    BOOST_TEST(game.pawn.at.x == 4);
}

BOOST_AUTO_TEST_CASE(a_given_value_replaces_the_default_and_is_rounded_only_where_it_must_be_whole) {
    const std::string bot = "[params]\nn = { default = 1, min = 0, max = 9 }\n[hop]\nrest = '$n'\nactions = 'jump $n'";
    const Definition definition = load_with(bot, "N", "2.6");
    BOOST_TEST(definition.activities[0].rest == 3);
    BOOST_TEST(definition.activities[0].actions[0].number[0].number == 2.6);
    BOOST_TEST(testing::complaint_of([&] { load_with(bot, "n", "0"); }) ==
               "t.bots.toml:4: rest must be 1 to 1000000000, and $n is 0");
    BOOST_TEST(testing::complaint_of([&] { load_with(bot, "n", "x"); }).starts_with("ARENA_PARAM_n must be a number"));
}

BOOST_AUTO_TEST_CASE(an_activity_may_still_be_called_params) {
    BOOST_TEST(load({"[params]\npriority = 1\nactions = 'idle'"}).activities.at(0).name == "params");
}

BOOST_AUTO_TEST_CASE(a_wrong_parameter_is_refused_with_its_line) {
    const std::pair<Files, const char*> mistakes[] = {
        {{"[a]\nactions = 'jump $n'"}, "t.bots.toml:2: $n needs a default"},
        {{"[params]\ngreed = 1\n[a]\nactions = 'jump $gred'"},
         "t.bots.toml:4: unknown parameter '$gred'; did you mean '$greed'?"},
        {{"[params]\nn = '1'"}, "t.bots.toml:2: n takes numbers"},
        {{"[params]\nn = nan"}, "t.bots.toml:2: n takes numbers"},
        {{"[params]\na-b = 1"}, "t.bots.toml:2: 'a-b' cannot name a parameter"},
        {{"[params]\nn = 1\nN = 2"}, "t.bots.toml:3: 'n' is there twice"},
        {{"[params]\nn = { default = 1, min = 0 }"}, "t.bots.toml:2: 'max' is missing"},
        {{"[params]\nn = { default = 5, min = 0, max = 2 }"}, "t.bots.toml:2: the min of n must be below"},
        {{"[a]\nactions = 'idle'", "[params]\nn = 1"}, "t.setups.toml:1: [params] belongs in the .bots.toml file"}};
    for (const auto& [files, start] : mistakes) {
        const std::string complaint = testing::complaint_of([&given = files] { load(given); });
        BOOST_TEST(complaint.starts_with(start), complaint);
    }
}

BOOST_AUTO_TEST_SUITE_END()
