#include "bots/behaviours/limits.hpp"
#include "tests/bots/behaviours/toy.hpp"

#include <boost/test/unit_test.hpp>

using namespace toy;

BOOST_AUTO_TEST_SUITE(behaviour_stack)

BOOST_AUTO_TEST_CASE(a_chain_of_four_resolvers_resolves_and_unwinds_in_order) {
    Game game({.bots = "cook = { setup = 'wood >= 2', actions = 'lose wood', produces = 'wood == 1' }",
               .setups = R"(chop  = { produces = 'wood', setup = 'axe', actions = 'get wood' }
                            buy   = { produces = 'axe', setup = 'coin >= 3', actions = 'get axe' }
                            work  = { produces = 'coin', setup = 'job', actions = 'get coin' }
                            apply = { produces = 'job', actions = 'get job' })"});
    game.pawn.has[wood] = -1;
    BOOST_TEST(game.run(8) == "get job < apply < work < buy < chop < cook\n"
                              "get coin < work < buy < chop < cook *3\n"
                              "get axe < buy < chop < cook\n"
                              "get wood < chop < cook *2\n"
                              "idle\n");
    BOOST_TEST(game.engine.units_doing()[0] == 0);
}

BOOST_AUTO_TEST_CASE(a_failed_resolver_gives_way_to_the_next_lightest_that_is_eligible) {
    Game game({.bots = "fell = { setup = 'axe', actions = 'idle' }",
               .setups = R"(forge  = { produces = 'axe', weight = 30, actions = 'get axe' }
                            buy    = { produces = 'axe', weight = 1, requires = 'coin', actions = 'get axe' }
                            borrow = { produces = 'axe', weight = 20, actions = 'idle', timeout = 3 }
                            find   = { produces = 'axe', weight = 10, actions = ['wait', 'botch'] })"});
    BOOST_TEST(game.run(6) == "wait < find < fell\nidle < borrow < fell *3\nget axe < forge < fell\nidle < fell\n");
}

BOOST_AUTO_TEST_CASE(with_no_resolver_left_the_activity_fails_and_rests) {
    Game game({.bots = "fell = { setup = 'axe', actions = 'idle', rest = 5 }",
               .setups = "find = { produces = 'axe', actions = ['wait', 'botch'] }"});
    BOOST_TEST(game.run(7) == "wait < find < fell\nidle *5\nwait < find < fell\n");
}

BOOST_AUTO_TEST_CASE(a_cycle_is_cut_and_a_way_out_of_it_is_found) {
    Files files{.bots = "fell = { setup = 'axe', actions = 'idle' }",
                .setups = R"(buy  = { produces = 'axe', setup = 'coin', actions = 'get axe' }
                             sell = { produces = 'coin', setup = 'wood', actions = 'get coin' }
                             chop = { produces = 'wood', setup = 'axe', actions = 'get wood' })"};
    BOOST_TEST(Game(files).run(3) == "idle *3\n");
    files.setups += "\nbeg = { produces = 'coin', weight = 99, actions = 'get coin' }";
    BOOST_TEST(Game(files).run(3) == "get coin < beg < buy < fell\nget axe < buy < fell\nidle < fell\n");
}

BOOST_AUTO_TEST_CASE(resolvers_that_all_need_each_other_end_within_a_tick) {
    Files files{.bots = "fell = { setup = 'axe', actions = 'idle' }\nloaf = { actions = 'idle' }"};
    for (int index = 0; index < 200; ++index)
        files.setups += fmt::format("r{} = {{ produces = 'axe', setup = 'axe', actions = 'get axe' }}\n", index);
    BOOST_TEST(Game(files).run(3) == "idle\nidle < loaf *2\n");
}

BOOST_AUTO_TEST_CASE(resolvers_that_undo_each_other_end) {
    Game game({.bots = "both = { setup = ['x == 1', 'x == 2'], actions = 'idle' }",
               .setups = "one = { produces = 'x == 1', actions = 'jump 1' }\n"
                         "two = { produces = 'x == 2', actions = 'jump 2' }"});
    BOOST_TEST(game.run(limits::resolvers_for_one_setup + 1).ends_with("jump 2 < two < both\nidle\n"));
}

BOOST_AUTO_TEST_CASE(a_chain_past_the_depth_of_the_stack_fails) {
    const auto first_tick = [](std::size_t resolvers) {
        Files files{.bots = "top = { setup = 'x == 1', actions = 'idle' }"};
        for (std::size_t link = 1; link < resolvers; ++link)
            files.setups += fmt::format("r{0} = {{ produces = 'x == {0}', setup = 'x == {1}' }}\n", link, link + 1);
        files.setups += fmt::format("last = {{ produces = 'x == {}', actions = 'idle' }}", resolvers);
        return Game(files).tick();
    };
    BOOST_TEST(first_tick(limits::stack_depth - 1).starts_with("idle < last < r14"));
    BOOST_TEST(first_tick(limits::stack_depth) == "idle");
}

BOOST_AUTO_TEST_CASE(a_timeout_counts_from_the_last_time_that_something_was_produced) {
    Game steady({.bots = "chop = { produces = 'wood >= 3', actions = ['wait 2', 'get wood'], timeout = 3 }"});
    steady.run(9);
    BOOST_TEST(steady.pawn.has[wood] == 3);
    Game futile({.bots = "chop = { produces = 'wood >= 3', actions = ['get wood', 'lose wood'], timeout = 4 }"});
    BOOST_TEST(futile.run(6).ends_with("get wood < chop\nidle\n"));
}

BOOST_AUTO_TEST_CASE(the_time_that_a_setup_takes_does_not_count_against_a_timeout) {
    Game game({.bots = "fell = { setup = 'coin >= 9', actions = 'idle', timeout = 2 }",
               .setups = "work = { produces = 'coin', actions = 'get coin' }"});
    BOOST_TEST(game.run(12) == "get coin < work < fell *9\nidle < fell *2\nidle\n");
}

BOOST_AUTO_TEST_CASE(reactive_actions_go_first_from_the_activity_up_and_the_work_goes_on_after) {
    Game game({.bots = "fell = { setup = 'axe', actions = 'idle', reactive = ['botch', 'lose danger if danger > 1'] }",
               .setups =
                   "buy = { produces = 'axe', actions = ['wait 2', 'get axe'], reactive = 'lose danger if danger and "
                   "not job' }"});
    BOOST_TEST(game.tick() == "wait 2 < buy < fell");
    game.pawn.has[danger] = 3;
    BOOST_TEST(game.run(5) == "lose danger < buy < fell *3\nwait 2 < buy < fell\nget axe < buy < fell\n");
    game.pawn.has[danger] = 3;
    BOOST_TEST(game.run(3) == "lose danger < fell *2\nidle < fell\n");
}

BOOST_AUTO_TEST_CASE(requires_is_tested_at_the_start_and_while_throughout) {
    Game once({.bots = "spend = { requires = 'not coin', actions = ['get coin', 'idle'] }"});
    BOOST_TEST(once.run(3) == "get coin < spend\nidle < spend *2\n");
    Game always({.bots = "calm = { while = 'not danger', actions = 'idle' }\nrun = { actions = 'lose danger' }"});
    BOOST_TEST(always.tick() == "idle < calm");
    always.pawn.has[danger] = 1;
    BOOST_TEST(always.tick() == "lose danger < run");
}

BOOST_AUTO_TEST_CASE(if_skips_an_action_until_repeats_it_and_set_takes_no_tick) {
    Game game({.bots = R"([chop]
        actions = ['get axe if coin', 'set load to 1 + 2 * 3 - 8 / 2', 'get wood until wood >= load', 'fail'])"});
    BOOST_TEST(game.run(4) == "get wood < chop *3\nidle\n");
    BOOST_TEST(game.pawn.has[axe] == 0);
}

BOOST_AUTO_TEST_CASE(actions_that_take_no_tick_run_once_in_each) {
    for (const char* goal : {"", "produces = 'wood'"}) {
        Game game({.bots = fmt::format("[count]\nactions = 'set n to n + 1'\n{}", goal)});
        game.run(5);
        BOOST_TEST(game.pawn.unit.variables[0] == 5);
    }
}

BOOST_AUTO_TEST_CASE(each_form_of_condition_means_what_it_says) {
    const auto holds = [](std::string_view condition) {
        Game game({.bots = fmt::format("try = {{ requires = '{}', actions = 'idle' }}", condition),
                   .map = "places.here = { at = [2, 0], radius = 2 }\nplaces.there = { at = [9, 0], radius = 2 }"});
        game.pawn.has[wood] = 3;
        return game.tick() != "idle";
    };
    for (const char* truth :
         {"wood", "wood>2", "wood >= 3", "wood == 3", "wood != 2", "wood <= 3", "wood < 3.5", "wood > -1", "sees wood",
          "number of wood == 3", "at here", "distance to there == 7", "distance to camp == 9999",
          "units doing try == 0", "age == 1", "random < 1", "wood / coin == 0", "12 / 2 / 3 == 2", "1 - 2 - 3 == -4"}) {
        BOOST_TEST(holds(truth), truth);
        BOOST_TEST(!holds(fmt::format("not {}", truth)), "not " << truth);
        BOOST_TEST(!holds(fmt::format("{} and coin", truth)), truth << " and coin");
    }
}

BOOST_AUTO_TEST_SUITE_END()
