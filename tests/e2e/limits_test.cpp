// Input without end, or far past a limit, is refused; it is neither waited for nor held in memory.

#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

/// With `start` and then zeros without end for its standard input.
std::string refusal_of_endless(const std::string& start, const Words& arguments) {
    const Finished done = run(Words{"sh", "-c", R"(cat - /dev/zero | "$0" "$@")", ARENA_BINARY} + arguments, start);
    BOOST_TEST(done.code == 2, done.err);
    return done.err;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(limits, Scratch)

BOOST_AUTO_TEST_CASE(a_file_without_end_is_refused_at_its_limit) {
    BOOST_TEST(contains(refusal_of_endless("", {"play", "8d", "@walker", "--config", "/dev/stdin"}), "limit of 1 MiB"));
    BOOST_TEST(contains(refusal_of_endless("", {"play", "8d", "@walker", "--map", "/dev/stdin"}), "limit of 8 MiB"));
    BOOST_TEST(contains(refusal_of_endless("", {"report", "-"}), "limit of 16 MiB"));

    write_file("my.bots.toml", read_file(ARENA_SOURCE_DIR "/bots/halite/fleet.bots.toml"));
    std::filesystem::create_symlink("/dev/zero", "my.setups.toml");
    BOOST_TEST(contains(refusal_of({"play", "halite", "my.bots.toml"}), "my.setups.toml is over the limit of 1 MiB"));
}

BOOST_AUTO_TEST_CASE(a_pipe_is_read_no_further_than_it_is_a_replay) {
    const std::string whole = read_file(ARENA_SOURCE_DIR "/tests/stored/8d.replay");
    BOOST_TEST(contains(refusal_of_endless("", {"replay", "/dev/stdin"}), "it is not a replay"));
    BOOST_TEST(contains(refusal_of_endless(whole, {"replay", "/dev/stdin"}), "it is damaged"));
    // Each three zeros after this header are a block that holds nothing.
    const std::string empty_blocks("\x28\xb5\x2f\xfd\0\0", 6);
    BOOST_TEST(contains(refusal_of_endless(empty_blocks, {"replay", "/dev/stdin"}), "it is damaged"));
}

BOOST_AUTO_TEST_CASE(a_bot_within_the_binary_refuses_a_line_without_end) {
    for (const Words& bot : {Words{"halite", "fleet"},
                             {"halite", "prospector"},
                             {"botwar", "swarm"},
                             {"halite", ARENA_SOURCE_DIR "/bots/halite/fleet.bots.toml"}})
        BOOST_TEST(contains(refusal_of_endless("", Words{"bot"} + bot), "over the limit of 32 MiB"), bot[1]);
}

BOOST_AUTO_TEST_CASE(a_halite_bot_refuses_an_impossible_count_and_leaves_quietly_at_the_end_of_its_input) {
    const std::string start = "{}\n1 0\n0 0 0\n2 2\n1 2\n3 4\n";
    for (const char* bot : {"fleet", "prospector"}) {
        for (const std::string& text : {start + "1\n0 2000000000 0 0\n", start + "1\n0 0 2000000000 0\n",
                                        start + "1\n0 0 0 0\n2000000000\n", std::string("{}\n2000000000 0\n")}) {
            const Finished done = run({"sh", "-c", R"(yes '0 0 0 0' | { printf %s "$2"; cat; } | "$0" bot halite "$1")",
                                       ARENA_BINARY, bot, text});
            BOOST_TEST((done.code == 2 && contains(done.err, "impossible count")), bot << ": " << text << done.err);
        }
        BOOST_TEST(run_arena({"bot", "halite", bot}, start + "1\n0 0 0 0\n0\n").code == 0);
    }
}

BOOST_AUTO_TEST_CASE(tens_of_thousands_of_bots_are_refused) {
    const Words bots(20'000, "@walker");
    BOOST_TEST(contains(refusal_of(Words{"play", "8d"} + bots), "1 to 64 players, not 20000"));
    BOOST_TEST(contains(refusal_of(Words{"batch", "8d"} + bots), "up to 1000 bots, not 20000"));
}

BOOST_AUTO_TEST_SUITE_END()
