// These rest on processor time alone, so load cannot change them.

#include "tests/harness/play.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

using namespace testing;

namespace {

const Words three_turns{"8d", "--seed", "1", "--turns", "3", "--set", "team_size=1"};
const Words cpu_clock{"--clock", "cpu", "--timeout", "80"};

boost::test_tools::assertion_result two_cores_can_be_had(boost::unit_test::test_unit_id /*unit*/) {
    return !contains(run_arena(Words{"play"} + three_turns + Words{"--cores", "2", "true"}).err, "needs 2 cores");
}

struct Workers : Scratch {
    Workers() { write_file("worker.py", read_file(ARENA_SOURCE_DIR "/tests/harness/working_bot.py")); }

    static std::string worker(const std::string& way) { return "/usr/bin/python3 -S worker.py " + way; }

    static void check_charges(const Words& flags) {
        const Words ways{"sleep", "itself", "thread", "child", "helper", "orphan", "child-of-thread"};
        Words bots;
        for (const std::string& way : ways) bots.push_back(worker(way));
        const auto result = arena_json(Words{"play"} + three_turns + cpu_clock + flags + bots);
        for (std::size_t player = 0; player < ways.size(); ++player) {
            const double skips = number_at(result, fmt::format("/players/{}/skips", player));
            BOOST_TEST((skips > 0) == (ways[player] != "sleep"), ways[player]);
            BOOST_TEST(text_at(result, fmt::format("/players/{}/status", player)) == "ok", ways[player]);
        }
    }

    /// What two players say of their cores.
    static Words cores_told(const Words& flags) {
        arena_json(Words{"play"} + three_turns + flags +
                   Words{"--timeout", "30000", "--cores", "1", "--log-dir", "logs", "--name", "a", "--name", "b",
                         worker("cores"), worker("cores")});
        return {read_file("logs/0-a.err"), read_file("logs/1-b.err")};
    }
};

std::string first_word(const std::string& text) { return text.substr(0, text.find(' ')); }

} // namespace

BOOST_FIXTURE_TEST_SUITE(clocks, Workers)

BOOST_AUTO_TEST_CASE(work_is_charged_wherever_a_bot_has_it_done_and_sleep_is_not) { check_charges({}); }

BOOST_AUTO_TEST_CASE(the_same_holds_in_the_sandbox, *boost::unit_test::precondition(sandbox_can_be_had)) {
    check_charges({"--sandbox"});
}

BOOST_AUTO_TEST_CASE(a_bot_that_hangs_is_caught) {
    const auto result = arena_json(Words{"play"} + three_turns + cpu_clock + Words{"--patience", "1", worker("hang")});
    BOOST_TEST(text_at(result, "/players/0/status") == "timed_out");
}

BOOST_AUTO_TEST_CASE(the_flags_are_recorded_only_when_given) {
    const auto limits = [](const Words& flags) {
        return arena_json(Words{"play"} + three_turns + flags + Words{mock_bot()}).at("limits").as_object();
    };
    BOOST_TEST((!limits({}).contains("clock") && !limits({}).contains("cores")));
    BOOST_TEST((limits({"--clock", "wall"}) == limits({})));
    const auto given = limits({"--clock", "CPU", "--cores", "1"});
    BOOST_TEST((given.at("clock") == "cpu" && given.at("cores") == 1 && given.at("caps").is_null()));
}

BOOST_AUTO_TEST_CASE(a_batch_repeats_them_and_resumes_only_with_them) {
    const Words batch = Words{"batch"} + three_turns + Words{"--keep-going", "--resume", "./missing.pl", "--out"};
    const Words flags{"--clock", "cpu", "--cores", "1"};
    const Finished first = run_arena(batch + Words{"with", "--games", "1"} + flags);
    BOOST_TEST(contains(first.out, "--clock cpu --cores 1"), first.out << first.err);
    BOOST_TEST(run_arena(batch + Words{"with", "--games", "2"} + flags).code == 0);
    BOOST_TEST(occurrences(read_file("with"), "\n") == 2);
    BOOST_TEST(contains(refusal_of(batch + Words{"with", "--cores", "1"}), R"(limits.clock was "cpu", and is now)"));
    run_arena(batch + Words{"without", "--games", "1"});
    BOOST_TEST(contains(refusal_of(batch + Words{"without", "--cores", "1"}), "limits.cores was null, and is now 1"));
    BOOST_TEST(contains(run_arena({"report", "with", "without"}).out, "limits.clock"));
}

BOOST_AUTO_TEST_CASE(the_late_warning_suggests_the_clock_unless_it_is_in_use) {
    const Words batch = Words{"batch"} + three_turns + Words{"--games", "1", "--json", worker("itself")};
    BOOST_TEST(contains(run_arena(batch + Words{"--timeout", "80"}).out, "Use --clock cpu"));
    BOOST_TEST(contains(run_arena(batch + cpu_clock).out, "by the processor time that they took"));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_had_is_refused) {
    BOOST_TEST(contains(refusal_of({"play", "8d", "true", "--clock", "cpus"}), "did you mean 'cpu'?"));
    for (const char* verb : {"play", "batch"})
        BOOST_TEST(contains(refusal_of({verb, "8d", "true", "true", "--cores", "1024"}), "needs 2048 cores"));
    write_file("whole.game.toml", "name = \"whole\"\nprotocol = \"scores\"\nplayers = 1\nreferee = \"echo 1\"\n");
    BOOST_TEST(contains(refusal_of({"play", "whole.game.toml", "true", "--clock", "cpu"}), "keeps the time itself"));
}

BOOST_AUTO_TEST_CASE(players_get_different_cores, *boost::unit_test::precondition(two_cores_can_be_had)) {
    const Words told = cores_told({});
    BOOST_TEST(first_word(told[0]) != first_word(told[1]));
    for (const std::string& line : told) BOOST_TEST((first_word(line).ends_with(']') && contains(line, ",")), line);
}

BOOST_AUTO_TEST_CASE(a_sandboxed_player_cannot_take_more, *boost::unit_test::precondition(two_cores_can_be_had) *
                                                              boost::unit_test::precondition(sandbox_can_be_had)) {
    for (const std::string& line : cores_told({"--sandbox"}))
        BOOST_TEST(line == fmt::format("{0} {0}\n", first_word(line)));
}

BOOST_AUTO_TEST_CASE(a_batch_plays_no_more_at_once_than_the_cores_hold) {
    const Finished done = run(Words{"env", "SLURM_CPUS_PER_TASK=1", ARENA_BINARY, "batch"} + three_turns +
                              Words{"--games", "2", "-j", "2", "--cores", "1", mock_bot()});
    BOOST_TEST(done.code == 0);
    BOOST_TEST(contains(done.err, "playing 1 at once, not 2"), done.err);
}

BOOST_AUTO_TEST_SUITE_END()
