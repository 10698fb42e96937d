// What holds for every built-in game. A new one is tested here with no change.

#include "tests/harness/play.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

BOOST_FIXTURE_TEST_SUITE(every_game, Scratch)

BOOST_AUTO_TEST_CASE(a_match_repeats_from_its_seed_and_its_replay_verifies_and_is_displayed) {
    for (const std::string& game : game_names()) {
        BOOST_TEST_INFO_SCOPE(game);
        const Words bots = bundled_bots_of(game);
        const Words match{"play", game, bots.front(), bots.back(), "--seed", "3", "--turns", "10", "--timeout", "0"};
        const std::string digest = text_at(arena_json(match + Words{"--record", game + ".replay"}), "/digest");
        BOOST_TEST(text_at(arena_json(match), "/digest") == digest);
        BOOST_TEST(text_at(arena_json({"replay", game + ".replay", "--verify"}), "/digest") == digest);

        Terminal terminal({ARENA_BINARY, "replay", game + ".replay", "--paused"});
        BOOST_TEST(terminal.shows("Players"), terminal.screen());
        terminal.press("q");
        BOOST_TEST(terminal.exit_code() == 0);
    }
}

BOOST_AUTO_TEST_CASE(the_first_bundled_bot_passes_the_check) {
    for (const std::string& game : game_names()) {
        const Finished done = run_arena({"check", game, bundled_bots_of(game).front(), "--timeout", "0"});
        BOOST_TEST(done.code == 0, game << ": " << done.out << done.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()
