#include "bench/linked/simulated_league.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <set>

BOOST_AUTO_TEST_SUITE(round_chooser)

BOOST_AUTO_TEST_CASE(a_newcomer_gets_the_rounds_and_mostly_meets_its_equals) {
    for (const int elo : {0, 800, 1600}) {
        SimulatedLeague league = ladder(elo, 3000);
        league.add_bot(elo);
        int played = 0;
        int near = 0;
        for (int round = 0; round < 100; ++round) {
            const std::vector<int> pair = league.play_round();
            if (std::ranges::count(pair, 20) == 0) continue;
            ++played;
            near += std::abs(league.truth[pair[0]] - league.truth[pair[1]]) < 260 ? 1 : 0;
        }
        BOOST_TEST(played >= 90);
        BOOST_TEST(near >= 75);
    }
}

BOOST_AUTO_TEST_CASE(the_ends_of_the_table_meet_too_and_the_intervals_hold) {
    int covered = 0;
    for (int seed = 0; seed < 10; ++seed) covered += ladder(seed, 1500).covered();
    BOOST_TEST(covered >= 180);
    SimulatedLeague league = ladder(1, 2000);
    int distant = 0;
    for (int round = 0; round < 1000; ++round) {
        const std::vector<int> pair = league.play_round();
        distant += std::abs(pair[0] - pair[1]) >= 10 ? 1 : 0;
    }
    BOOST_TEST((distant >= 5 && distant <= 50), distant);
}

BOOST_AUTO_TEST_CASE(a_bot_that_loses_every_game_does_not_take_every_round) {
    SimulatedLeague league = ladder(1, 0);
    league.add_bot(-10'000);
    int played = 0;
    for (int round = 0; round < 1000; ++round) played += static_cast<int>(std::ranges::count(league.play_round(), 20));
    BOOST_TEST(played < 300);
}

BOOST_AUTO_TEST_CASE(rounds_that_start_together_take_different_active_bots) {
    arena::RoundChooser chooser(1);
    std::set<int> seen;
    for (int round = 0; round < 6; ++round) {
        const std::vector<int> group = chooser.choose({1, 3, 5, 7, 9, 11, 13, 15}, 3);
        BOOST_TEST(std::set(group.begin(), group.end()).size() == 3U);
        seen.insert(group.begin(), group.end());
    }
    BOOST_TEST((seen == std::set{1, 3, 5, 7, 9, 11, 13, 15}));
}

BOOST_AUTO_TEST_SUITE_END()
