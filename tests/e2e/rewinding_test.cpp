#include "tests/e2e/screens.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>

using namespace testing;

namespace {

/// A bot that logs this word and the number of each turn.
void write_thinker(const std::string& word) {
    write_file("ann.pl", R"($| = 1; while (<STDIN>) { next if !/^HEALTH=/; ++$n; print STDERR ")" + word +
                             R"( $n.\n"; print "WAIT\n" })");
}

Words match_of(const std::string& bot, const Words& more) {
    return Words{ARENA_BINARY, "play", "8d", bot, "yes WAIT", "--seed", "7", "--set", "team_size=1", "--timeout", "0"} +
           more;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(rewinding, Scratch)

BOOST_AUTO_TEST_CASE(a_live_match_goes_back_and_then_on_to_the_same_result) {
    write_thinker("thought");
    Terminal terminal(match_of("ann.pl", {"--turns", "40", "--paused", "--record", "watched"}));
    press_and_see(terminal, "", {"turn 0/40"});
    press_and_see(terminal, ".....", {"turn 5/40", "thought 5."});
    press_and_see(terminal, ",,", {"turn 3/40", "rewound", "thought 3."});
    BOOST_TEST(terminal.lacks("thought 4."));
    press_and_see(terminal, ">", {"turn 5/40"});
    press_and_see(terminal, "...", {"turn 8/40"});
    press_and_see(terminal, ",", {"turn 7/40", "thought 7."});
    press_and_see(terminal, "<0 ", {"turn 40/40", "game over"});
    press_and_see(terminal, "g12\n", {"turn 12/40", "thought 12."});
    press_and_see(terminal, " ", {"turn 40/40", "game over"});
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    run(match_of("ann.pl", {"--turns", "40", "--record", "unwatched"}));
    BOOST_TEST(run_arena({"replay", "watched", "--verify"}).out == run_arena({"replay", "unwatched", "--verify"}).out);
}

BOOST_AUTO_TEST_CASE(a_match_is_saved_in_a_new_file_each_time) {
    write_thinker("thought");
    write_file("8d-seed-7.replay", "mine");
    Terminal terminal(match_of("ann.pl", {"--turns", "9", "--paused"}));
    press_and_see(terminal, "..", {"turn 2/9"});
    press_and_see(terminal, "w", {"Saved up to turn 2 as 8d-seed-7-2.replay"});
    press_and_see(terminal, "0 ", {"play again"});
    terminal.press("wq");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.shows("Saved as 8d-seed-7-3.replay"));
    BOOST_TEST(read_file("8d-seed-7.replay") == "mine");
    BOOST_TEST(contains(run_arena({"replay", "8d-seed-7-2.replay", "--log", "0"}).out, "thought 2."));
    BOOST_TEST(contains(run_arena({"replay", "8d-seed-7-3.replay", "--verify"}).out, "Verified: 9 turns"));
}

BOOST_AUTO_TEST_CASE(r_builds_the_edited_bot_and_a_build_error_loses_nothing) {
    const auto write_bot = [](const std::string& code) {
        write_file("ann.c", "#include <stdio.h>\nint main(void) { " + code + R"(; for (;;) puts("WAIT"); })");
    };
    write_bot(R"(fputs("first draft\n", stderr))");
    Terminal terminal(match_of("ann.c", {"--turns", "3", "--speed", "0"}));
    press_and_see(terminal, "", {"play again", "first draft"});
    write_bot("a_slip");
    press_and_see(terminal, "r", {"cannot be played again", "a_slip"});
    press_and_see(terminal, "\n,", {"turn 2/3", "first draft"});
    write_bot(R"(fputs("second draft\n", stderr))");
    press_and_see(terminal, "r", {"second draft", "turn 3/3", "seed 7"});
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.is_restored());
}

BOOST_AUTO_TEST_CASE(a_finished_replay_gives_way_only_to_another_finished_one) {
    write_thinker("first");
    Terminal terminal(match_of("ann.pl", {"--turns", "2", "--paused", "--record", "kept/m.replay"}));
    press_and_see(terminal, "", {"turn 0/2"});
    press_and_see(terminal, " ", {"game over", "first 2."});
    for (const char* draft : {"second", "third"}) {
        write_thinker(draft);
        press_and_see(terminal, "r", {"turn 0/2"});
        if (draft == std::string("second")) press_and_see(terminal, " ", {"game over", "second 2."});
    }
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(contains(run_arena({"replay", "kept/m.replay", "--log", "0"}).out, "second 2."));
    BOOST_TEST(run_arena({"replay", "kept/m.replay", "--verify"}).code == 0);
    BOOST_TEST(std::ranges::distance(std::filesystem::directory_iterator("kept")) == 1);
}

BOOST_AUTO_TEST_CASE(without_a_temporary_folder_the_match_is_still_played) {
    Terminal terminal(Words{"TMPDIR=/no/such/folder"} + match_of("yes WAIT", {"--turns", "3", "--speed", "0"}));
    press_and_see(terminal, "", {"play again"});
    press_and_see(terminal, ",", {"cannot be rewound", "TMPDIR", "turn 3/3"});
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
}

BOOST_AUTO_TEST_CASE(a_bot_that_crashes_is_followed_and_quitting_tells_what_went_wrong) {
    write_file(
        "bob.pl",
        R"($| = 1; while (<STDIN>) { next if !/^HEALTH=/; warn "a b c\n" and die "d e f\n" if ++$n == 2; print "WAIT\n" })");
    Terminal terminal({ARENA_BINARY, "play", "8d", "yes WAIT", "bob.pl", "yes WAIT", "--seed", "7", "--set",
                       "team_size=1", "--timeout", "0", "--paused"});
    press_and_see(terminal, "..", {"turn 2/", "d e f"});
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.shows("bob crashed: turn 2"));
}

BOOST_AUTO_TEST_SUITE_END()
