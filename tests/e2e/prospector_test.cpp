#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

const Words small_match{"--seed", "7", "--timeout", "0", "--set", "width=24", "--set", "height=24", "--turns", "150"};

} // namespace

BOOST_FIXTURE_TEST_SUITE(bundled_prospector, Scratch)

BOOST_AUTO_TEST_CASE(it_beats_miner_and_answers_its_saved_requests_the_same_again) {
    const auto result = arena_json(Words{"play", "halite", "@prospector", "@miner", "--log-dir", "logs"} + small_match);
    BOOST_TEST(text_at(result, "/players/0/status") == "ok");
    BOOST_TEST(number_at(result, "/players/0/rank") == 1);
    const Finished again = run_arena({"bot", "halite", "prospector"}, read_file("logs/0-prospector.in"));
    BOOST_TEST(again.code == 0);
    BOOST_TEST(again.out == read_file("logs/0-prospector.out"));
}

BOOST_AUTO_TEST_CASE(shards_merge_although_the_binary_was_in_another_place_for_each) {
    std::filesystem::copy_file(ARENA_BINARY, "elsewhere");
    const Words batch{"batch", "halite", "@prospector", "@miner", "--games", "4", "--turns", "2", "--seed", "1"};
    BOOST_TEST(run_arena(batch + Words{"--timeout", "0", "--shard", "1/2", "--out", "1.jsonl"}).code == 0);
    BOOST_TEST(run(Words{"./elsewhere"} + batch + Words{"--timeout", "0", "--shard", "2/2", "--out", "2.jsonl"}).code ==
               0);
    BOOST_TEST(number_at(arena_json({"report", "1.jsonl", "2.jsonl"}), "/games") == 4);
}

BOOST_AUTO_TEST_SUITE_END()
