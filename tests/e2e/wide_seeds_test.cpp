// Seeds that the arena draws are secrets, and those below 2^32 play as they always have.

#include "tests/e2e/leagues.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <set>

using namespace testing;

namespace {

constexpr std::int64_t first_wide = std::int64_t{1} << 32;
const std::string widest = "9007199254740991";

std::int64_t seed_at(const boost::json::value& value, std::string_view pointer = "/seed") {
    return value.at_pointer(pointer).as_int64();
}

Words match_of(const std::string& game) {
    const std::string bot = bundled_bots_of(game).front();
    return {"play", game, bot, bot, "--turns", "3", "--timeout", "30000"};
}

/// Those of two runs of a new league, which is then removed.
std::set<std::int64_t> seeds_of_league(const Words& flags) {
    new_8d(flags);
    done({"add", "l", "@walker", "@hunter"});
    for (int run = 0; run < 2; ++run) done({"run", "l", "--games", "4", "-j", "1"});
    std::set<std::int64_t> seeds;
    for (const std::string& file : files_below("l/results", ".jsonl")) {
        BOOST_TEST(!contains(file + read_file(file), widest));
        for (const auto& [index, result] : results_in({file})) {
            BOOST_TEST(result.at_pointer("/batch/seed").is_null());
            seeds.insert(seed_at(result));
        }
    }
    std::filesystem::remove_all("l");
    BOOST_TEST(seeds.size() == 4U);
    return seeds;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(wide_seeds, Scratch)

BOOST_AUTO_TEST_CASE(a_drawn_seed_is_wide_and_repeats_its_match_and_its_replay) {
    for (const std::string& game : game_names()) {
        const auto first = arena_json(match_of(game) + Words{"--record", game + ".replay"});
        BOOST_TEST(seed_at(first) >= first_wide);
        const auto again = arena_json(match_of(game) + Words{"--seed", std::to_string(seed_at(first))});
        BOOST_TEST(again.at("digest") == first.at("digest"));
        BOOST_TEST(arena_json({"replay", game + ".replay"}).at("digest") == first.at("digest"));
    }
}

BOOST_AUTO_TEST_CASE(only_a_narrow_seed_gives_the_seats_seeds_in_a_row) {
    const auto steps_with = [](const std::string& seed) {
        const auto result = arena_json(match_of("8d") + Words{"--set", "team_size=8", "--seed", seed});
        const boost::json::array& seeds = result.at_pointer("/players/0/seeds").as_array();
        std::set<std::int64_t> steps;
        for (std::size_t seat = 1; seat < seeds.size(); ++seat) {
            BOOST_TEST(seeds[seat].as_int64() <= INT32_MAX);
            steps.insert((seeds[seat].as_int64() - seeds[seat - 1].as_int64()) & INT32_MAX);
        }
        return steps.size();
    };
    BOOST_TEST(steps_with("4294967295") == 1U);
    BOOST_TEST(steps_with("4294967296") == 7U);
    BOOST_TEST(seed_at(arena_json(match_of("8d") + Words{"--seed", "0"}), "/players/0/seeds/0") == 2065550767);
}

BOOST_AUTO_TEST_CASE(halite_tells_its_bots_no_part_of_a_wide_seed) {
    arena_json(match_of("halite") + Words{"--seed", "4294967303", "--record", "wide.replay"});
    arena_json(match_of("halite") + Words{"--seed", "7", "--record", "narrow.replay"});
    check_says(run_arena({"replay", "narrow.replay", "--feed", "0"}).out, R"("game_seed":7,)");
    const std::string told = run_arena({"replay", "wide.replay", "--feed", "0"}).out;
    check_says(told, R"("game_seed":)");
    BOOST_TEST(!contains(told, R"("game_seed":7,)"));
}

BOOST_AUTO_TEST_CASE(a_batch_with_the_widest_seed_resumes_with_wide_rounds) {
    arena_json(duel(2) + to_file + Words{"--seed", widest});
    BOOST_TEST(std::to_string(seed_at(arena_json(duel(4) + to_file + Words{"--resume"}))) == widest);
    const auto results = results_in({"out.jsonl"});
    BOOST_TEST(seed_at(results.at(0)) == seed_at(results.at(1)));
    BOOST_TEST(seed_at(results.at(0)) != seed_at(results.at(2)));
    for (const auto& [index, result] : results) BOOST_TEST(seed_at(result) >= first_wide);
}

BOOST_AUTO_TEST_CASE(a_league_records_nothing_that_tells_its_seeds_and_repeats_them_only_if_given_one) {
    const auto drawn = seeds_of_league({});
    BOOST_TEST(*drawn.begin() >= first_wide);
    BOOST_TEST(drawn != seeds_of_league({}));
    const auto given = seeds_of_league({"--seed", widest});
    BOOST_TEST(*given.begin() >= first_wide);
    BOOST_TEST(given == seeds_of_league({"--seed", widest}));
    BOOST_TEST(*seeds_of_league({"--seed", "7"}).rbegin() < first_wide);
}

BOOST_AUTO_TEST_CASE(a_referee_gets_no_wide_seed) {
    new_game_of_numbers();
    done({"add", "l", number_bot("one.sh", "1"), number_bot("two.sh", "2")});
    done({"run", "l", "--games", "8"});
    for (const auto& [index, result] : results_in(files_below("l/results", ".jsonl")))
        BOOST_TEST(seed_at(result) <= INT32_MAX);
    check_says(refusal_of({"play", "numbers/numbers.game.toml", "one.sh", "two.sh", "--seed", widest}),
               "a referee takes seeds from 0 to 4294967295");
}

BOOST_AUTO_TEST_SUITE_END()
