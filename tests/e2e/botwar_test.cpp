#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

/// A bot that runs this Perl for each message, and then answers with `$r`.
std::string bot_that(const std::string& name, const std::string& code) {
    write_file(name + ".pl", "$| = 1; while (<STDIN>) { my $r; " + code + R"(; print "$r\n" })");
    return name + ".pl";
}

boost::json::value duel(const std::string& bot, const Words& flags = {}, const std::string& rival = "") {
    return arena_json(Words{"play", "botwar", "--seed", "1", "--turns", "20", "--timeout", "30000", "--set",
                            "beasts_move=false", bot, bot_that("rival", rival)} +
                      flags);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(botwar, Scratch)

BOOST_AUTO_TEST_CASE(a_crashed_player_ranks_below_a_poorer_one_that_plays_on) {
    const auto result = duel(bot_that("bot", "exit 3 if /time=4/"), {}, "$r = 'Spawn()' if /generation=0/");
    BOOST_TEST(text_at(result, "/players/0/status") == "crashed");
    BOOST_TEST(number_at(result, "/players/0/score") > number_at(result, "/players/1/score"));
    BOOST_TEST(number_at(result, "/players/0/rank") == 2);
    BOOST_TEST(number_at(result, "/turns") == 20);
}

BOOST_AUTO_TEST_CASE(a_late_answer_is_a_skip_and_is_not_played) {
    const auto result = duel(bot_that("bot", "if (/time=18/) { sleep 2; $r = 'Spawn()|bad' }"), {"--timeout", "700"});
    BOOST_TEST(number_at(result, "/players/0/skips") >= 1);
    BOOST_TEST(number_at(result, "/players/0/errors") == 0);
    BOOST_TEST(number_at(result, "/players/0/score") == 1000);
}

BOOST_AUTO_TEST_CASE(a_malformed_command_is_counted_and_explained_and_the_rest_of_its_line_stands) {
    const auto result = duel(bot_that("bot", "$r = 'Move(direction=up)|Spawn()' if /generation=0,time=2,/"));
    BOOST_TEST(number_at(result, "/players/0/errors") == 1);
    BOOST_TEST(contains(text_at(result, "/players/0/first_error"), "Move(direction=up): a pair must be"));
    BOOST_TEST(number_at(result, "/players/0/score") == 900);
}

BOOST_AUTO_TEST_CASE(a_step_may_hold_more_requests_and_more_answers_than_a_pipe) {
    const std::string code = R"perl($r = "Spawn(direction=1:0,energy=" . ($1 >> 1) . ")|Set(a=" . "x" x 400000 . ")"
                                    if /energy=(\d+)/)perl";
    const auto result = duel(bot_that("bot", code), {"--turns", "9", "--set", "start_energy=1000000", "--set",
                                                     "walls=0", "--set", "perimeter=none", "--log-dir", "logs"});
    BOOST_TEST(occurrences(read_file("logs/0-bot.in"), "time=8,") >= 5U);
    BOOST_TEST(text_at(result, "/players/0/status") == "ok");
    BOOST_TEST(number_at(result, "/players/0/skips") + number_at(result, "/players/0/errors") == 0);
}

BOOST_AUTO_TEST_CASE(nothing_after_goodbye_is_a_fault) {
    for (const std::string ending : {"exit 3", "kill 'KILL', $$", "$r = 'bad'", "sleep 60"}) {
        const auto result = duel(bot_that("bot", ending + " if /^Goodbye/"), {"--timeout", "2000"});
        BOOST_TEST(text_at(result, "/players/0/status") == "ok", ending);
        BOOST_TEST(number_at(result, "/players/0/skips") + number_at(result, "/players/0/errors") == 0, ending);
        BOOST_TEST(number_at(result, "/players/0/rank") == 1, ending);
    }
}

BOOST_AUTO_TEST_SUITE_END()
