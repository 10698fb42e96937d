#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

#include <csignal>
#include <set>
#include <thread>

using namespace testing;

namespace {

Words duel(const std::string& bot, const Words& flags, const std::string& rival = mock_bot()) {
    return Words{"play",   "8d",      "--seed", "1",         "--set", "team_size=1", "--set",
                 "fill=0", "--turns", "10",     "--timeout", "30000", bot,           rival} +
           flags;
}

/// The first player's result. The second must come to no harm.
boost::json::value outcome(const std::string& bot, const Words& flags = {}, const std::string& rival = mock_bot()) {
    const auto result = arena_json(duel(bot, flags, rival));
    BOOST_TEST(text_at(result, "/players/1/status") == "ok");
    return result.at_pointer("/players/0");
}

pid_t noted_pid() {
    BOOST_TEST_REQUIRE(eventually([] { return read_file("pid").ends_with('\n'); }));
    return std::stoi(read_file("pid"));
}

const std::string instant_rival = "yes WAIT";

} // namespace

BOOST_FIXTURE_TEST_SUITE(processes, Scratch)

BOOST_AUTO_TEST_CASE(a_late_answer_is_thrown_away_and_costs_one_error_notice) {
    const auto player = outcome(mock_bot("--hold 2 --say bad --save sent"), {"--timeout", "700", "--patience", "1"},
                                mock_bot("--release 5"));
    const std::string sent = read_file("sent");
    const auto requests = static_cast<double>(occurrences(sent, "ENVIRONS"));
    BOOST_TEST(text_at(player, "/status") == "ok");
    BOOST_TEST(number_at(player, "/skips") == 4); // Turns 2 to 5.
    BOOST_TEST(requests == 7);
    BOOST_TEST(number_at(player, "/errors") == requests - 1);
    BOOST_TEST(occurrences(sent, "ERROR") == requests);
}

BOOST_AUTO_TEST_CASE(a_silent_bot_stays_in_the_game_and_is_told_to_flush) {
    const auto player = outcome(mock_bot("--no-flush"),
                                {"--timeout", "20", "--startup-timeout", "300", "--turns", "500"}, instant_rival);
    BOOST_TEST(text_at(player, "/status") == "timed_out");
    BOOST_TEST(contains(text_at(player, "/detail"), "flushed"));
    BOOST_TEST(number_at(player, "/skips") == 500);
    BOOST_TEST(number_at(player, "/score") == 100);
}

BOOST_AUTO_TEST_CASE(a_line_without_its_end_is_shown_in_the_detail) {
    const auto player =
        outcome("printf WAIT; sleep 60", {"--timeout", "50", "--startup-timeout", "1000"}, instant_rival);
    BOOST_TEST(contains(text_at(player, "/detail"), "only 'WAIT' with no line end"));
}

BOOST_AUTO_TEST_CASE(a_bot_past_its_time_budget_is_dropped) {
    const auto player = outcome(mock_bot("--sleep 0.3"), {"--time-budget", "1"}, instant_rival);
    BOOST_TEST(text_at(player, "/status") == "timed_out");
    BOOST_TEST(contains(text_at(player, "/detail"), "time budget of 1 s"));
    BOOST_TEST(number_at(player, "/rank") == 2);
}

BOOST_AUTO_TEST_CASE(bots_think_at_the_same_time) {
    const auto player = outcome(mock_bot("--hold 1"), {}, mock_bot("--release 1"));
    BOOST_TEST(number_at(player, "/skips") == 0);
}

BOOST_AUTO_TEST_CASE(each_way_to_crash_is_explained) {
    for (const auto& [flags, wanted] : {std::pair{"--exit 3", "turn 3: seat 0 exited with status 3"},
                                        {"--exit 3", "last words"},
                                        {"--abort 2", "died of signal 6 (Aborted)"},
                                        {"--close 2", "closed its output"}}) {
        const auto player = outcome(mock_bot(flags), {"--timeout", "0"});
        BOOST_TEST(text_at(player, "/status") == "crashed");
        BOOST_TEST(contains(text_at(player, "/detail"), wanted), text_at(player, "/detail"));
    }
}

BOOST_AUTO_TEST_CASE(a_crash_is_seen_while_a_grandchild_holds_the_pipe) {
    const auto player = outcome("sleep 600 & echo $! > pid; exit 1", {"--timeout", "0"});
    BOOST_TEST(text_at(player, "/status") == "crashed");
    BOOST_TEST(eventually([] { return is_gone(noted_pid()); }));
}

BOOST_AUTO_TEST_CASE(lines_written_ahead_are_played_up_to_a_last_one_without_an_end) {
    const auto result = arena_json(duel(R"(printf 'WAIT\r\n\nbad')", {}));
    BOOST_TEST(number_at(result, "/turns") == 4);
    BOOST_TEST(number_at(result, "/players/0/errors") == 1);
    BOOST_TEST(text_at(result, "/players/0/first_error").starts_with("turn 3: bad: "));
}

BOOST_AUTO_TEST_CASE(a_line_may_be_one_mebibyte_and_no_more) {
    BOOST_TEST(text_at(outcome(mock_bot("--long 1048576")), "/status") == "ok");
    BOOST_TEST(text_at(outcome(mock_bot("--long 1048577")), "/status") == "disqualified");
    BOOST_TEST(text_at(outcome("cat /dev/zero"), "/status") == "disqualified");
}

BOOST_AUTO_TEST_CASE(unread_requests_are_bounded_unless_the_input_is_closed) {
    const auto result = arena_json(duel("yes WAIT", {"--turns", "400000"}, "yes WAIT <&-"));
    BOOST_TEST(text_at(result, "/players/0/status") == "disqualified");
    BOOST_TEST(contains(text_at(result, "/players/0/detail"), "16 MiB"));
    BOOST_TEST(text_at(result, "/players/1/status") == "ok");
}

BOOST_AUTO_TEST_CASE(standard_error_is_drained_and_its_log_is_capped) {
    BOOST_TEST(number_at(outcome(mock_bot("--noise 2000000"), {"--log-dir", "logs", "--name", "a"}), "/skips") == 0);
    BOOST_TEST(std::filesystem::file_size("logs/0-a.err") == 16U << 20);
}

BOOST_AUTO_TEST_CASE(the_log_of_what_a_seat_was_sent_is_capped_and_points_to_the_replay) {
    // Each cell that it labels adds 60 kB to every request.
    write_file("labels.pl", "$| = 1; while (<STDIN>) { print 'PLACE', 'x' x 60000, ' ', qw(I+ I- J+ J-)[$n++ % 4], "
                            "qq(\\n) if /^HEALTH=/ }");
    arena_json({"play", "8d", "labels.pl", "yes WAIT", "--seed", "1", "--turns", "200", "--set", "team_size=1", "--set",
                "fill=0", "--timeout", "0", "--log-dir", "logs"});
    const std::string sent = read_file("logs/0-labels.in");
    BOOST_TEST(sent.size() == 16U << 20);
    BOOST_TEST(contains(sent.substr(sent.rfind("\n[")), "--feed SEAT"));
}

BOOST_AUTO_TEST_CASE(logs_hold_what_was_sent_and_answered_and_why_it_was_refused) {
    outcome(mock_bot("--say JUMP --save sent"), {"--log-dir", "deep/logs", "--name", "../a", "--turns", "2"});
    BOOST_TEST(read_file("deep/logs/0-___a.in").starts_with(read_file("sent")));
    BOOST_TEST(occurrences(read_file("deep/logs/0-___a.in"), "ENVIRONS") == 2U);
    BOOST_TEST(read_file("deep/logs/0-___a.out") == "JUMP\nJUMP\n");
    BOOST_TEST(contains(read_file("deep/logs/events.log"), "turn 2 seat 0 refused: JUMP: not a command"));
}

BOOST_AUTO_TEST_CASE(a_bot_that_will_not_leave_is_killed) {
    BOOST_TEST(text_at(outcome(mock_bot("--stubborn --pid pid")), "/status") == "ok");
    BOOST_TEST(is_gone(noted_pid()));
}

BOOST_AUTO_TEST_CASE(an_8d_bot_is_told_the_rules_in_force_and_a_bot_of_another_game_is_not) {
    const std::string bot =
        "echo $ARENA_SETTING_RULES $ARENA_SETTING_FILL $ARENA_PLAYERS $ARENA_TURN_LIMIT > told; exec yes ''";
    outcome(bot, {"--set", "rules=contest"});
    BOOST_TEST(read_file("told") == "contest 0 2 10\n");
    arena_json({"play", "botwar", "--turns", "2", "--timeout", "30000", bot});
    BOOST_TEST(read_file("told") == "\n");
}

BOOST_AUTO_TEST_CASE(a_bot_starts_with_its_environment_three_descriptors_and_default_signals) {
    const std::string bot = R"(echo $ARENA_GAME $PYTHONUNBUFFERED $ARENA_SEED >> env;
        grep -E '^Sig(Ign|Blk)' /proc/self/status >> signals; ls /proc/self/fd >> fds; exec yes WAIT)";
    BOOST_TEST(
        run(Words{"sh", "-c", "trap '' USR1; exec \"$@\" 9</dev/null", "sh", ARENA_BINARY} + duel(bot, {}, bot)).code ==
        0);
    std::istringstream lines(read_file("env"));
    std::set<std::string> distinct;
    for (std::string line; std::getline(lines, line);) {
        BOOST_TEST(line.starts_with("8d 1 "));
        BOOST_TEST(std::stoll(line.substr(5)) < 1LL << 31);
        distinct.insert(line);
    }
    BOOST_TEST(distinct.size() == 2U);
    BOOST_TEST(occurrences(read_file("signals"), "0000000\n") == 4U, read_file("signals"));
    BOOST_TEST(occurrences(read_file("fds"), "\n") == 8U); // ls opens a fourth.
}

BOOST_AUTO_TEST_CASE(no_signal_to_the_arena_leaves_a_bot_or_a_result) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGKILL}) {
        std::filesystem::remove("pid");
        Running arena(Words{ARENA_BINARY} + duel(mock_bot("--hold 1 --stubborn --pid pid; :"), {"--timeout", "0"}));
        const pid_t bot = noted_pid();
        kill(arena.pid(), number);
        const Finished finished = arena.wait();
        BOOST_TEST(finished.code == 128 + number);
        BOOST_TEST(finished.out == "");
        BOOST_TEST(eventually([&] { return is_gone(bot); }));
    }
}

BOOST_AUTO_TEST_CASE(a_signal_that_was_ignored_stays_ignored) {
    Running arena(Words{"nohup", ARENA_BINARY} + duel(mock_bot("--hold 1 --pid pid"), {}));
    noted_pid();
    kill(arena.pid(), SIGHUP);
    write_file("release", "");
    BOOST_TEST(arena.wait().code == 0);
}

BOOST_AUTO_TEST_CASE(time_that_the_arena_is_stopped_is_not_charged) {
    Running arena(Words{ARENA_BINARY} + duel(mock_bot("--hold 2 --save sent"), {"--timeout", "1500", "--json"}));
    BOOST_TEST_REQUIRE(eventually([] { return occurrences(read_file("sent"), "HEALTH=") == 2; }));
    kill(arena.pid(), SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(2));
    kill(arena.pid(), SIGCONT);
    write_file("release", "");
    BOOST_TEST(number_at(boost::json::parse(arena.wait().out), "/players/0/skips") == 0);
}

BOOST_AUTO_TEST_CASE(too_few_descriptors_are_a_failure_with_a_cure) {
    const Finished finished = run({"sh", "-c", "ulimit -n 20; exec \"$0\" play 8d @walker @walker", ARENA_BINARY});
    BOOST_TEST(finished.code == 1);
    BOOST_TEST(contains(finished.err, "or 5 with --memory or --sandbox; raise `ulimit -n`"), finished.err);
}

BOOST_AUTO_TEST_SUITE_END()
