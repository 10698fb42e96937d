#include "tests/bots/behaviours/toy.hpp"

#include <boost/test/unit_test.hpp>

using namespace toy;

namespace {

bool holds(std::string_view condition, std::array<int, counters> has) {
    Game game({.bots = fmt::format("try = {{ requires = '{}', actions = 'idle' }}", condition)});
    game.pawn.has = has;
    return game.tick() != "idle";
}

constexpr const char* trades = R"(chop = { produces = 'wood', weight = 5, actions = 'get wood' }
                                  earn = { produces = 'coin', weight = 9, actions = 'get coin' })";

} // namespace

BOOST_AUTO_TEST_SUITE(behaviour_alternatives)

BOOST_AUTO_TEST_CASE(not_binds_before_and_which_binds_before_or_unless_brackets_say_otherwise) {
    for (int bits = 0; bits < 8; ++bits) {
        const bool w = (bits & 1) != 0;
        const bool a = (bits & 2) != 0;
        const bool c = (bits & 4) != 0;
        const std::pair<const char*, bool> cases[] = {
            {"wood or axe and coin", w || (a && c)},          {"wood and axe or coin", (w && a) || c},
            {"(wood or axe) and coin", (w || a) && c},        {"not wood or axe", !w || a},
            {"not (wood or axe and coin)", !(w || (a && c))}, {"not(wood and not(axe or coin))", !(w && !(a || c))},
            {"((sees wood)) or not not coin", w || c},        {"((wood + axe) * 2 >= 4 or coin)", (w && a) || c}};
        for (const auto& [condition, truth] : cases)
            BOOST_TEST(holds(condition, {bits & 1, bits >> 1 & 1, bits >> 2}) == truth, condition << " with " << bits);
    }
}

BOOST_AUTO_TEST_CASE(brackets_group_numbers_too) {
    for (const char* truth : {"(wood + 1) * 2 == 8", "12 / (wood + 1) == 3", "9 - (wood - 1) == 7", "-(wood + 1) == -4",
                              "2 * -(wood) == -6", "(wood) == (3)", "(wood / coin) + 1 == 0", "-(wood / coin) == 0"})
        BOOST_TEST(holds(truth, {3}), truth);
    BOOST_TEST(holds(std::string(16, '(') + "wood" + std::string(16, ')'), {3}));
}

BOOST_AUTO_TEST_CASE(a_setup_takes_the_lightest_way_to_any_alternative_that_is_open) {
    const auto run = [](std::string_view setup) {
        return Game({fmt::format("a = {{ setup = '{}', actions = 'idle' }}", setup), trades}).run(4);
    };
    BOOST_TEST(run("coin or wood >= 2") == "get wood < chop < a *2\nidle < a *2\n");
    BOOST_TEST(run("danger and wood or coin") == "get coin < earn < a\nidle < a *3\n");
    BOOST_TEST(run("danger or (coin and (wood) > 0)") == "get coin < earn < a\nget wood < chop < a\nidle < a *2\n");
}

BOOST_AUTO_TEST_CASE(a_resolver_ends_when_another_alternative_comes_true_and_gives_way_when_it_fails) {
    Game game({"a = { setup = 'wood >= 9 or danger', actions = 'idle' }", trades});
    BOOST_TEST(game.tick() == "get wood < chop < a");
    game.pawn.has[danger] = 1;
    BOOST_TEST(game.tick() == "idle < a");
    BOOST_TEST(
        Game({"a = { setup = 'axe or coin', actions = 'idle' }",
              "find = { produces = 'job or axe', weight = 1, actions = ['wait', 'botch'] }\n" + std::string(trades)})
            .run(3) == "wait < find < a\nget coin < earn < a\nidle < a\n");
}

BOOST_AUTO_TEST_CASE(coming_closer_to_any_alternative_keeps_a_timeout_off) {
    BOOST_TEST(Game({"a = { produces = 'danger or wood >= 6', timeout = 2, actions = 'get wood' }"}).run(7) ==
               "get wood < a *6\nidle\n");
}

BOOST_AUTO_TEST_SUITE_END()
