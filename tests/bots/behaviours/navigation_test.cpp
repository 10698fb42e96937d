#include "tests/bots/behaviours/toy.hpp"

#include <boost/test/unit_test.hpp>

using namespace toy;

namespace {

constexpr const char* visit = "visit = { setup = 'at town', actions = 'idle' }";

/// The bridge makes it 10 from home to town, and the ford 16.
std::string river(std::string_view bridge) {
    return fmt::format(R"([places]
                          home = {{ at = [0, 0] }}
                          ford = {{ at = [5, 8] }}
                          town = {{ at = [10, 0] }}
                          [[edges]]
                          from = 'ford'
                          to = ['home', 'town']
                          both_ways = true
                          [[edges]]
                          from = 'home'
                          to = 'town'
                          {})",
                       bridge);
}

constexpr const char* by_ford = "home to ford < go to town < visit *8\nford to town < go to town < visit *8\n";

} // namespace

BOOST_AUTO_TEST_SUITE(behaviour_navigation)

BOOST_AUTO_TEST_CASE(an_edge_with_an_unmet_requirement_is_not_taken) {
    const Files files{.bots = visit, .map = river("requires = 'coin'\nactions = 'lose coin'")};
    BOOST_TEST(Game(files).run(16) == by_ford);
    Game rich(files);
    rich.pawn.has[coin] = 1;
    BOOST_TEST(rich.run(12) == "lose coin < home to town < go to town < visit\n"
                               "home to town < go to town < visit *10\nidle < visit\n");
}

BOOST_AUTO_TEST_CASE(a_dear_edge_and_one_whose_action_fails_are_gone_round) {
    BOOST_TEST(Game({.bots = visit, .map = river("cost = 17")}).run(16) == by_ford);
    BOOST_TEST(Game({.bots = visit, .map = river("cost = 15")}).tick() == "home to town < go to town < visit");
    BOOST_TEST(Game({.bots = visit, .map = river("actions = 'botch'")}).run(16) == by_ford);
}

BOOST_AUTO_TEST_CASE(with_no_route_or_no_way_to_steer_the_activity_fails) {
    BOOST_TEST(Game({.bots = visit,
                     .map = "places = { home = { at = [0, 0] }, town = { at = [9, 0] } }\n"
                            "edges = [{ from = 'home', to = 'town', requires = 'coin' }]"})
                   .run(3) == "idle *3\n");
    Game game({.bots = "visit = { actions = ['go to town', 'idle'] }", .map = river("")});
    game.pawn.stuck = true;
    BOOST_TEST(game.run(3) == "idle *3\n");
}

BOOST_AUTO_TEST_CASE(a_shortcut_is_taken_only_when_it_is_cheaper) {
    const auto first_tick = [](std::string_view keys) {
        return Game({.bots = visit,
                     .shortcuts = fmt::format("fly = {{ produces = 'at town', actions = 'jump 10', {} }}", keys),
                     .map = river("")})
            .tick();
    };
    BOOST_TEST(first_tick("weight = 9") == "jump 10 < fly < go to town < visit");
    for (const char* keys : {"weight = 10", "weight = 11", "weight = 1, requires = 'coin'"})
        BOOST_TEST(first_tick(keys) == "home to town < go to town < visit", keys);
}

BOOST_AUTO_TEST_CASE(a_shortcut_is_a_start_from_which_the_edges_go_on_and_may_have_a_setup) {
    Game game({.bots = visit,
               .setups = "work = { produces = 'coin', actions = 'get coin' }",
               .shortcuts = "ferry = { produces = 'at port', weight = 5, setup = 'coin', actions = 'jump 97' }",
               .map = "places = { home = { at = [0, 0] }, port = { at = [97, 0] }, town = { at = [100, 0] } }\n"
                      "edges = [{ from = ['home', 'port'], to = 'town' }]"});
    BOOST_TEST(game.run(6) == "get coin < work < ferry < go to town < visit\njump 97 < ferry < go to town < visit\n"
                              "port to town < go to town < visit *3\nidle < visit\n");
}

BOOST_AUTO_TEST_CASE(a_failed_shortcut_gives_way_to_walking) {
    Game game({.bots = visit,
               .shortcuts = "fly = { produces = 'at town', weight = 1, actions = 'idle', timeout = 2 }",
               .map = river("")});
    BOOST_TEST(game.run(12) == "idle < fly < go to town < visit *2\nhome to town < go to town < visit *10\n");
}

BOOST_AUTO_TEST_CASE(the_nearest_tagged_place_is_the_nearest_by_route) {
    Game game({.bots = "shop = { actions = ['go to market', 'idle'] }", .map = R"(
        places.home = { at = [0, 0] }
        places.near = { at = [2, 0], tags = 'market' }
        places.far  = { at = [-6, 0], radius = 1, tags = ['market'] }
        edges = [{ from = 'home', to = 'near', cost = 7 }, { from = 'home', to = 'far' }])"});
    BOOST_TEST(game.run(6) == "home to far < go to market < shop *5\nidle < shop\n");
}

BOOST_AUTO_TEST_CASE(a_unit_off_the_graph_joins_it_at_the_nearest_place) {
    Game game({.bots = visit, .map = river("")});
    game.pawn.at = {5, 11};
    BOOST_TEST(game.run(11) == "go to town < visit *3\nford to town < go to town < visit *8\n");
}

BOOST_AUTO_TEST_CASE(a_place_that_the_adapter_adds_turns_a_unit_on_its_way) {
    Game game({.bots = "sleep = { setup = 'at camp', actions = 'idle' }"});
    const Place far{.at = {50, 0}, .areas = {0}};
    game.engine.place_table().set_added({far});
    game.run(3);
    game.engine.place_table().set_added({far, {.at = {-1, 0}, .areas = {0}}});
    BOOST_TEST(game.run(5) == "go to camp < sleep *4\nidle < sleep\n");
}

BOOST_AUTO_TEST_CASE(a_written_resolver_goes_before_the_generated_one_and_until_ends_a_journey) {
    BOOST_TEST(Game({.bots = visit, .setups = "ride = { produces = 'at town', actions = 'jump 10' }", .map = river("")})
                   .tick() == "jump 10 < ride < visit");
    BOOST_TEST(Game({.bots = "stroll = { actions = ['go to town until x == 4', 'idle'] }", .map = river("")}).run(5) ==
               "home to town < go to town < stroll *4\nidle < stroll\n");
}

BOOST_AUTO_TEST_CASE(on_random_graphs_the_route_is_as_cheap_as_any) {
    constexpr int places = 7;
    constexpr int no_way = 1000;
    for (unsigned seed = 1; seed <= 60; ++seed) {
        std::mt19937 random(seed);
        // Each edge takes as many ticks as it costs, so a journey's length is its cost.
        Files files{.bots = "visit = { setup = 'at p6', actions = 'idle' }", .map = "[places]\n"};
        for (int place = 0; place < places; ++place) files.map += fmt::format("p{0} = {{ at = [{0}, 0] }}\n", place);
        std::vector<std::array<int, 3>> open;
        for (int index = 0; index < 21; ++index) {
            const int from = static_cast<int>(random() % places);
            const int to = index % places; // A place with no edge to it would be walked to.
            const int cost = 1 + static_cast<int>(random() % 9);
            const bool barred = random() % 4 == 0;
            files.map += fmt::format("[[edges]]\nfrom = 'p{0}'\nto = 'p{1}'\ncost = {2}\nrequires = '{3}'\n"
                                     "actions = ['wait {2} - 1', 'jump {1}']\n",
                                     from, to, cost, barred ? "coin" : "not coin");
            if (!barred) open.push_back({from, to, cost});
        }
        std::vector<int> least(places, no_way);
        least[0] = 0;
        for (int round = 0; round < places; ++round)
            for (const auto& [from, to, cost] : open) least[to] = std::min(least[to], least[from] + cost);

        Game game(files);
        int ticks = 0;
        while (ticks < no_way && game.tick() != "idle < visit") ++ticks;
        BOOST_TEST(ticks == least.back(), "seed " << seed);
    }
}

BOOST_AUTO_TEST_SUITE_END()
