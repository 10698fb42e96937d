// The arena removes and overwrites only what the same run made, and answers signals whatever it is writing to.

#include "tests/e2e/batches.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

using namespace testing;
namespace fs = std::filesystem;

namespace {

const Words one_match{"play", "8d", "--turns", "2", "--set", "team_size=1", "--timeout", "0"};

std::map<std::string, std::string> files_in(const std::string& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        if (entry.is_regular_file()) files[entry.path()] = read_file(entry.path());
    return files;
}

Finished run_redirected(const Words& arguments, const std::string& redirection) {
    return run(Words{"sh", "-c", "\"$@\" " + redirection, "sh", ARENA_BINARY} + arguments);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(lost_files, Scratch)

BOOST_AUTO_TEST_CASE(a_second_batch_leaves_all_that_was_in_its_folders) {
    const Words flags{"--seed", "1", "--games", "2", "--record", "lost", "--log-dir", "lost", "--keep", "faults"};
    arena_json(short_matches + flags + to_file + Words{bot("a"), bot("b", "exit 1")});
    write_file(text_at(results_in({"out.jsonl"}).at(0), "/logs") + "/notes.txt", "mine");
    const auto before = files_in("lost");
    arena_json(duel(2) + flags);
    BOOST_TEST((files_in("lost") == before));

    arena_json(short_matches + flags + Words{"--out", "again", bot("a"), bot("b", "exit 2")});
    const auto after = files_in("lost");
    BOOST_TEST(std::ranges::includes(after, before));
    BOOST_TEST(after.size() == 2 * before.size() - 1);
    BOOST_TEST(run_arena({"replay", "--verify", text_at(results_in({"again"}).at(0), "/replay")}).code == 0);
}

BOOST_AUTO_TEST_CASE(a_replay_and_a_log_folder_have_one_writer) {
    Running first(Words{ARENA_BINARY} + one_match +
                  Words{bot("slow", ": >started; until [ -e release ]; do sleep 0.02; done"), bot("b"), "--record", "r",
                        "--log-dir", "logs"});
    BOOST_TEST_REQUIRE(eventually([] { return fs::exists("started"); }));
    check_says(refusal_of(one_match + Words{"b.sh", "b.sh", "--record", "r"}), "another match is writing");
    check_says(refusal_of(one_match + Words{"b.sh", "b.sh", "--log-dir", "logs"}), "another match is writing");
    write_file("release", "");
    BOOST_TEST(first.wait().code == 0);
    BOOST_TEST(text_at(arena_json({"replay", "r", "--verify"}), "/players/0/name") == "slow");
}

BOOST_AUTO_TEST_CASE(the_logs_of_an_earlier_match_are_moved_aside) {
    write_file("logs/notes.txt", "mine");
    arena_json(one_match + Words{bot("a"), bot("b"), "--log-dir", "logs"});
    const std::string sent = read_file("logs/1-b.in");
    arena_json(one_match + Words{bot("a"), bot("c"), "--log-dir", "logs"});
    BOOST_TEST((fs::exists("logs/1-c.in") && !fs::exists("logs/1-b.in")));
    BOOST_TEST(read_file("logs/earlier/1-b.in") == sent);
    BOOST_TEST(read_file("logs/notes.txt") == "mine");
}

BOOST_AUTO_TEST_CASE(printing_never_lands_in_a_file_that_is_being_written) {
    for (const char* path : {"/dev/stdout", "r"}) {
        check_says(run_redirected(duel(4) + Words{"--out", path}, ">r").err, "W-D-L");
        BOOST_TEST(results_in({"r"}).size() == 4U);
    }
    BOOST_TEST(run_redirected(duel(4) + Words{"--out", "e"}, "2>e").code == 2);
    BOOST_TEST(run_redirected(one_match + Words{"a.sh", "b.sh", "--record", "p"}, ">p").code == 2);
}

BOOST_AUTO_TEST_CASE(a_folder_that_cannot_be_made_is_named_with_its_cause) {
    write_file("file", "");
    for (const char* flag : {"--record", "--log-dir"})
        check_says(refusal_of(one_match + Words{bot("a"), bot("b"), flag, "file/sub/x"}), "Not a directory");
}

BOOST_AUTO_TEST_CASE(a_signal_is_answered_while_the_results_fill_a_pipe_and_the_standings_are_printed) {
    BOOST_TEST_REQUIRE(mkfifo("pipe", 0600) == 0);
    const int unread = open("pipe", O_RDWR | O_CLOEXEC);
    fcntl(unread, F_SETPIPE_SZ, 4096);
    Running batch(Words{ARENA_BINARY} + duel(1000) + Words{"--out", "pipe", "--log-dir", "logs", "-j", "1"});
    BOOST_TEST_REQUIRE(eventually([&] {
        int bytes = 0;
        return ioctl(unread, FIONREAD, &bytes) == 0 && bytes > 0 &&
               std::distance(fs::directory_iterator("logs"), {}) > 1;
    }));
    kill(batch.pid(), SIGTERM);
    const Finished done = batch.wait();
    close(unread);
    BOOST_TEST(done.code == 128 + SIGTERM);
    check_says(done.out, "W-D-L");
    check_says(done.err, "stopped after");
}

BOOST_AUTO_TEST_SUITE_END()
