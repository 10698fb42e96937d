#include "tests/bots/behaviours/toy.hpp"

#include <boost/test/unit_test.hpp>

#include <list>

using namespace toy;

BOOST_AUTO_TEST_SUITE(behaviour_manager)

BOOST_AUTO_TEST_CASE(activities_fill_in_the_order_of_the_file_and_a_death_makes_room) {
    Game game({.bots = "zeal = { capacity = 1, actions = 'idle' }\nalso = { capacity = 1, actions = 'idle' }"});
    std::list<Pawn> pawns(3);
    Lines stacks;
    for (Pawn& pawn : pawns) stacks.push_back(game.tick(pawn));
    BOOST_TEST(stacks == (Lines{"idle < zeal", "idle < also", "idle"}));
    pawns.pop_front();
    BOOST_TEST(game.tick(pawns.back()) == "idle < zeal");
}

BOOST_AUTO_TEST_CASE(a_unit_keeps_to_its_last_activity_unless_another_has_priority) {
    const auto after_finding_an_axe = [](int priority) {
        Game game({.bots = fmt::format("fell = {{ requires = 'axe', actions = 'get wood', priority = {} }}\n"
                                       "seek = {{ actions = 'get axe' }}",
                                       priority)});
        game.tick();
        return game.tick();
    };
    BOOST_TEST(after_finding_an_axe(0) == "get axe < seek");
    BOOST_TEST(after_finding_an_axe(1) == "get wood < fell");
}

BOOST_AUTO_TEST_CASE(capacity_is_never_passed_or_leaked_under_random_failures_and_deaths) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        std::mt19937 random(seed);
        const auto up_to = [&](unsigned most) { return 1 + random() % most; };
        Files files{.setups = R"(bet  = { produces = 'coin', actions = ['gamble', 'get coin'], timeout = 3 }
                                 beg  = { produces = 'coin', setup = 'at camp', actions = 'gamble', timeout = 2 }
                                 loan = { produces = 'coin', setup = 'coin', actions = 'get coin' })"};
        std::vector<int> capacities;
        for (int index = 0; index < 5; ++index) {
            capacities.push_back(static_cast<int>(up_to(6)));
            files.bots += fmt::format("[a{}]\ncapacity = {}\npriority = {}\nrest = {}\ntimeout = {}\n"
                                      "while = 'random < 0.95'\nsetup = 'coin'\nreactive = 'fail if random < 0.05'\n"
                                      "actions = ['gamble', 'lose coin', 'gamble']\n",
                                      index, capacities.back(), up_to(2), up_to(4), up_to(9));
        }
        Game game(files);
        std::list<Pawn> pawns;
        std::vector<int> most_seen(capacities.size());
        const auto check = [&] {
            std::vector<int> seen(capacities.size());
            for (const Pawn& pawn : pawns)
                if (!pawn.unit.stack.empty()) ++seen[pawn.unit.stack[0].behaviour - game.definition.activities.data()];
            BOOST_REQUIRE_MESSAGE(std::ranges::equal(seen, game.engine.units_doing()), "a leak with seed " << seed);
            std::ranges::transform(seen, most_seen, most_seen.begin(), [](int a, int b) { return std::max(a, b); });
        };
        for (int tick = 0; tick < 60; ++tick) {
            while (pawns.size() < 40) pawns.emplace_back().luck.seed(random());
            for (Pawn& pawn : pawns) {
                pawn.instructions = 0;
                game.engine.tick(pawn.unit, pawn);
                BOOST_REQUIRE(pawn.instructions <= 1);
                check();
            }
            pawns.remove_if([&](const Pawn&) { return up_to(10) == 1; });
            check();
        }
        BOOST_TEST(most_seen == capacities, "seed " << seed);
        pawns.clear();
        check();
    }
}

BOOST_AUTO_TEST_SUITE_END()
