#include "tests/e2e/batches.hpp"

#include <fmt/format.h>

using namespace testing;

namespace {

Words on_seeds(const std::string& seeds) { return short_matches + Words{bot("a"), bot("b"), "--seeds", seeds}; }

std::string seeds_in(const Words& paths) {
    std::string text;
    for (const auto& [index, result] : results_in(paths)) text += fmt::format("{:.0f} ", number_at(result, "/seed"));
    return text;
}

std::string batch_id_in(const std::string& path) { return text_at(results_in({path}).begin()->second, "/batch/id"); }

} // namespace

BOOST_FIXTURE_TEST_SUITE(batch_seeds, Scratch)

BOOST_AUTO_TEST_CASE(the_rounds_take_the_seeds_in_order_and_then_the_batch_ends) {
    BOOST_TEST(arena_json(on_seeds("4294967295,0-1") + to_file).at("seed").is_null());
    BOOST_TEST(seeds_in({"out.jsonl"}) == "4294967295 4294967295 0 0 1 1 ");
    BOOST_TEST(text_at(results_in({"out.jsonl"}).at(0), "/batch/seeds") == "4294967295,0-1");
}

BOOST_AUTO_TEST_CASE(solo_bots_each_play_every_seed) {
    arena_json(Words{"batch", "botwar", "@forager", "@swarm", "--turns", "2", "--players", "1", "--seeds", "7,3"} +
               to_file);
    BOOST_TEST(seeds_in({"out.jsonl"}) == "7 7 3 3 ");
}

BOOST_AUTO_TEST_CASE(a_file_from_windows_resumes_the_batch_of_the_same_list_and_no_other) {
    const Words resume = to_file + Words{"--resume"};
    arena_json(on_seeds("5-7,2") + to_file + Words{"--games", "3"});
    check_says(refusal_of(on_seeds("2,5-7") + resume), "--seeds was 5-7,2, and is now 2,5-7");
    check_says(refusal_of(duel(8) + resume), "--seeds was 5-7,2, and is now not given");
    write_file("my seeds.txt", "\xef\xbb\xbf"
                               "5\r\n\r\n# hard ones\r\n 6,\t7, \r\n2");
    arena_json(on_seeds("my seeds.txt") + resume + Words{"--games", "8"});
    BOOST_TEST(seeds_in({"out.jsonl"}) == "5 5 6 6 7 7 2 2 ");
}

BOOST_AUTO_TEST_CASE(long_lists_that_differ_at_the_end_are_different_batches) {
    std::string list;
    for (int seed = 0; seed < 100; seed += 2) list += std::to_string(seed) + ',';
    arena_json(on_seeds(list + "200") + to_file + Words{"--games", "2"});
    check_says(refusal_of(on_seeds(list + "201") + to_file + Words{"--resume"}), "--seeds was 51 seeds with hash");
}

BOOST_AUTO_TEST_CASE(shards_need_no_seed_and_share_an_id_that_other_seeds_do_not_give) {
    arena_json(on_seeds("1-3") + Words{"--shard", "1/2", "--out", "one"});
    arena_json(on_seeds("1,2,3") + Words{"--shard", "2/2", "--out", "two"});
    arena_json(on_seeds("1") + Words{"--out", "other"});
    BOOST_TEST(seeds_in({"two"}) == "2 2 ");
    BOOST_TEST(seeds_in({"one", "two"}) == "1 1 2 2 3 3 ");
    BOOST_TEST(batch_id_in("one") == batch_id_in("two"));
    BOOST_TEST(batch_id_in("one") != batch_id_in("other"));
}

BOOST_AUTO_TEST_CASE(worst_prints_a_list_with_each_seed_once) {
    write_file("seed.game.toml", "protocol = 'scores'\nreferee = 'echo {seed} # {bots}'\nplayers = 1\n");
    arena_json({"batch", "seed.game.toml", "true", "--name", "a", "--seeds", "30,10,20", "--out", "one"});
    arena_json({"batch", "seed.game.toml", "true", "--name", "a", "--seeds", "10", "--out", "two"});
    check_says(run_arena({"report", "one", "two", "--worst", "a"}).out, "--seeds 10,20,30\n");
}

BOOST_AUTO_TEST_CASE(a_wrong_list_is_refused_with_its_place) {
    write_file("words", "1\n\nseven\n");
    write_file("blank", "\r\n# none\r\n");
    for (const auto& [seeds, complaint] : {std::pair{"9-3", "9-3 runs backwards"},
                                           {"1-", "'1-' is neither a seed"},
                                           {"9007199254740992", "from 0 to 9007199254740991"},
                                           {"0-4294967295", "more than 1000000 seeds"},
                                           {"0-9,4", "seed 4 is there twice"},
                                           {"0..9", "neither a list such as 0-19,42 nor a file"},
                                           {"words", "words: line 3: 'seven'"},
                                           {"blank", "no seed in 'blank'"}})
        check_says(refusal_of(on_seeds(seeds)), complaint);
    check_says(refusal_of(on_seeds("1,2") + Words{"--games", "5"}), "more than the 4 that --seeds gives");
    check_says(refusal_of(on_seeds("1,2") + Words{"--seed", "5"}), "excludes");
}

BOOST_AUTO_TEST_SUITE_END()
