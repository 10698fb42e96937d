#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

#include <csignal>

using namespace testing;

namespace {

const std::string waiter = R"($| = 1; while (<STDIN>) { print "WAIT\n" if /^HEALTH=/ } )";

Words duel(const std::string& bot, const Words& flags = {}) {
    return Words{"play", "8d", "--seed", "1", "--set", "team_size=1", "--timeout", "0", bot, "@walker"} + flags;
}

std::string perl(const std::string& code) { return "perl -e '" + code + "'"; }

} // namespace

BOOST_FIXTURE_TEST_SUITE(end_of_match, Scratch)

BOOST_AUTO_TEST_CASE(a_bot_can_be_given_time_to_save) {
    const auto result = arena_json(duel(perl(waiter + R"(select undef, undef, undef, 0.4; mkdir "saved")"),
                                        {"--turns", "3", "--exit-timeout", "60000"}));
    BOOST_TEST(std::filesystem::exists("saved"));
    BOOST_TEST(text_at(result, "/players/0/detail").empty());
}

BOOST_AUTO_TEST_CASE(a_bot_that_is_killed_at_the_end_is_told_of_but_has_no_fault) {
    const auto result = arena_json(duel(mock_bot("--stubborn"), {"--turns", "3", "--record", "match.replay"}));
    BOOST_TEST(text_at(result, "/players/0/status") == "ok");
    BOOST_TEST(contains(text_at(result, "/players/0/detail"), "--exit-timeout"));
    BOOST_TEST(run_arena({"replay", "match.replay", "--verify"}).code == 0);
    BOOST_TEST(!contains(run_arena({"replay", "match.replay", "--events"}).out, "--exit-timeout"));
}

BOOST_AUTO_TEST_CASE(the_detail_of_a_fault_wins_over_the_note) {
    const auto result = arena_json({"play", "8d", "sleep 600", "@walker", "--turns", "3", "--timeout", "20",
                                    "--startup-timeout", "20", "--patience", "1"});
    BOOST_TEST(text_at(result, "/players/0/status") == "timed_out");
    BOOST_TEST(contains(text_at(result, "/players/0/detail"), "gave no answer"));
}

BOOST_AUTO_TEST_CASE(a_signal_cuts_a_long_exit_timeout_short) {
    Running match(Words{ARENA_BINARY} +
                  duel(perl(waiter + R"(mkdir "closed"; sleep 6000)"), {"--turns", "3", "--exit-timeout", "6000000"}));
    BOOST_REQUIRE(eventually([] { return std::filesystem::exists("closed"); }));
    kill(match.pid(), SIGTERM);
    BOOST_REQUIRE(eventually([&] { return is_gone(match.pid()); }));
    BOOST_TEST(match.wait().code == 128 + SIGTERM);
}

BOOST_AUTO_TEST_CASE(processor_time_includes_children_that_nobody_waits_for) {
    const std::string work = R"(1 until (times)[0] + (times)[1] >= 0.2; mkdir "done"; )";
    const std::string bot = perl(R"(select undef, undef, undef, 0.01 until rmdir "done"; )" + waiter);
    for (const std::string& command : {perl(work + "sleep 600") + " & " + bot, "(" + perl(work) + " &); " + bot})
        for (const Words& flags : {Words{}, Words{"--memory", "256"}})
            BOOST_TEST(number_at(arena_json(duel(command, Words{"--turns", "70"} + flags)), "/players/0/cpu_ms") >= 190,
                       command);
}

BOOST_AUTO_TEST_CASE(orphans_are_reaped_while_the_match_goes_on) {
    // Each orphan has exited once its pipe closes. A zombie would keep its folder in /proc.
    write_file("bot.pl", R"($| = 1; @orphans = map { `$_ sh -c 'echo \$\$' &` + 0 } '', 'setsid';
                            while (<STDIN>) { next if !/^HEALTH=/; exit if !grep { -e "/proc/$_" } @orphans;
                                              print "WAIT\n" })");
    const auto result =
        arena_json({"play", "8d", "bot.pl", "--set", "team_size=1", "--turns", "5000", "--timeout", "0"});
    BOOST_TEST(contains(text_at(result, "/players/0/detail"), "exited with status 0"));
}

BOOST_AUTO_TEST_SUITE_END()
