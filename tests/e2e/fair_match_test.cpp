// What one seat of a match between strangers can learn of another, and do to it.

#include "tests/harness/play.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>

using namespace testing;

namespace {

struct Strangers : Scratch {
    Strangers() { write_file("shared/file", "text"); }

    /// What the first bot said.
    std::string play(const std::string& first, const std::string& second, const Words& flags) const {
        for (const auto& [name, role] : {std::pair<std::string, std::string>("ann", first), {"bob", second}}) {
            write_file(name + "/bot.py", read_file(ARENA_SOURCE_DIR "/tests/harness/signalling_bot.py"));
            write_file(name + "/run", fmt::format("#!/bin/sh\nexec python3 bot.py {} {}/file\n", role, shared), true);
        }
        std::filesystem::remove_all("logs");
        const auto result = arena_json(Words{"play", "8d", "ann", "bob", "--turns", "3", "--set", "team_size=1",
                                             "--timeout", "30000", "--log-dir", "logs", "--json"} +
                                       flags);
        for (const char* path : {"/players/0/status", "/players/1/status"})
            BOOST_TEST(text_at(result, path) == "ok", result);
        return read_file("logs/0-ann.err");
    }

    std::string shared = std::filesystem::absolute("shared");
    Words sandbox{"--sandbox", "--sandbox-read", shared};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(fair_match, Strangers, *boost::unit_test::precondition(sandbox_can_be_had))

BOOST_AUTO_TEST_CASE(only_bots_without_a_sandbox_can_signal_through_a_file_or_a_counter) {
    BOOST_TEST(play("hear", "send", {}) == "heard: posix ofd wide flock inotify counters\n");
    BOOST_TEST(play("hear", "send", sandbox) == "heard:\n");
}

BOOST_AUTO_TEST_CASE(a_bot_that_takes_locks_works_and_can_set_no_time_and_start_no_session) {
    BOOST_TEST(play("work", "send", sandbox) == "times stay: True session stays: True\n");
}

BOOST_AUTO_TEST_CASE(players_are_held_to_different_cores_where_the_kernel_may_not_share_by_seats) {
    write_file("bot.py", read_file(ARENA_SOURCE_DIR "/tests/harness/working_bot.py"));
    const Words without_cgroups{"bwrap", "--dev-bind", "/", "/", "--tmpfs", "/sys/fs/cgroup", ARENA_BINARY};
    const Finished done =
        run(without_cgroups + Words{"play", "8d", "python3 bot.py cores", "python3 bot.py cores", "--name", "ann",
                                    "--name", "bob", "--sandbox", "--turns", "2", "--set", "team_size=1", "--timeout",
                                    "30000", "--log-dir", "logs"});
    BOOST_TEST_REQUIRE(done.code == 0, done.err);
    const Words said{read_file("logs/0-ann.err"), read_file("logs/1-bob.err")};
    // Each says which cores it has, before and after it asks for all.
    for (const std::string& cores : said) BOOST_TEST(cores.ends_with(cores.substr(0, cores.find(']')) + "]\n"));
    BOOST_TEST((said[0] != said[1]) == (run({"nproc"}).out != "1\n"));
}

BOOST_AUTO_TEST_SUITE_END()
