#include "protocol/botwar.hpp"
#include "support/text.hpp"
#include "tests/harness/play.hpp"
#include "tests/harness/sandbox.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <map>
#include <tuple>

using namespace testing;

namespace {

constexpr const char* idler = "yes ''";

/// No timeout, so that a loaded machine plays the same match.
boost::json::value play(const Words& arguments, int turns) {
    boost::json::value result = arena_json(Words{"play"} + arguments +
                                           Words{"--timeout", "0", "--seed", "1", "--turns", fmt::to_string(turns)});
    BOOST_TEST(text_at(result, "/players/0/status") == "ok");
    BOOST_TEST(number_at(result, "/players/0/errors") == 0);
    return result;
}

double score(const boost::json::value& result, int player = 0) {
    return number_at(result, fmt::format("/players/{}/score", player));
}

void write_digger(const std::string& stem, const std::string& setups_suffix = ".setups.toml") {
    write_file(stem + ".bots.toml", "[rich]\nsetup = 'dug'\nactions = 'wait'\n");
    write_file(stem + setups_suffix, "[dig]\nproduces = 'dug'\nactions = ['wait 5', 'set dug to 1']\n");
}

std::vector<std::string> toml_blocks(const std::string& text) {
    const std::string fence = "```toml\n";
    std::vector<std::string> blocks;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(behaviours, Scratch)

BOOST_AUTO_TEST_CASE(a_toml_bot_is_named_after_its_files_and_plays_both_games_but_not_8d) {
    write_digger("a b/my.v2", ".Setups.TOML");
    for (const char* game : {"botwar", "halite"})
        BOOST_TEST(text_at(play({game, "a b/my.v2.bots.toml"}, 20), "/players/0/name") == "my.v2");
    const std::string refusal = refusal_of({"play", "8d", "a b/my.v2.bots.toml"});
    for (const char* part : {"botwar", "halite", "but not 8d"}) BOOST_TEST(contains(refusal, part), refusal);
    BOOST_TEST(contains(refusal_of({"play", "botwar", "a b/my.v2.Setups.TOML"}), "is called NAME.bots.toml"));
    write_digger("a b/my.v2");
    BOOST_TEST(contains(refusal_of({"play", "botwar", "a b/my.v2.bots.toml"}), "differ only in letter case"));
}

BOOST_AUTO_TEST_CASE(a_sandbox_shows_a_toml_bot_the_files_beside_it,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    write_digger("my");
    play({"botwar", "my.bots.toml", "--sandbox", "--log-dir", "logs"}, 4);
    BOOST_TEST(contains(read_file("logs/0-my.out"), "wait 5 < dig < rich"));
}

BOOST_AUTO_TEST_CASE(a_wrong_file_is_listed_with_the_other_bots_that_cannot_start) {
    write_digger("my");
    write_file("my.setups.toml", "[dig]\nproduces = 'dug'\nactions = ['set dug to 1', 'wonder']\n");
    const std::string message = refusal_of({"play", "botwar", "my.bots.toml", "./absent"});
    for (const char* part : {"2 bots cannot start", "my.setups.toml:3:", "did you mean 'wander'?", "./absent"})
        BOOST_TEST(contains(message, part), message);
}

BOOST_AUTO_TEST_CASE(check_reports_what_can_never_work_and_the_bot_still_plays) {
    write_digger("my");
    write_file("my.setups.toml",
               "[dig]\nproduces = 'dug'\nreactive = 'spawn 50'\nactions = 'set dug to 1 if random > 1'\n");
    const Finished done = run_arena({"check", "botwar", "my.bots.toml", "--timeout", "0"});
    BOOST_TEST(done.code == 3);
    for (const char* part : {"FAULT     my.setups.toml:3: \"spawn 50\" can never work", "at least 100 energy",
                             "WARNING   my.setups.toml:4:"})
        BOOST_TEST(contains(done.out, part), done.out);
    play({"botwar", "my.bots.toml"}, 4);
}

BOOST_AUTO_TEST_CASE(a_batch_is_not_resumed_after_a_file_beside_the_bot_has_changed) {
    write_digger("my");
    const Words batch{"batch", "botwar", "my.bots.toml", idler, "--games", "2", "--turns", "2", "--out", "r.jsonl"};
    BOOST_TEST(number_at(arena_json(batch), "/games") == 2);
    write_file("my.nav-edges.toml", "places.home.at = [0, 0]\n");
    BOOST_TEST(contains(refusal_of(batch + Words{"--resume"}), "the program of my has changed"));
}

BOOST_AUTO_TEST_CASE(arena_games_lists_the_words_of_a_game) {
    BOOST_TEST(contains(run_arena({"games", "botwar"}).out, "seek THING"));
    BOOST_TEST(contains(run_arena({"games", "halite"}).out, "halite_here"));
    BOOST_TEST(text_at(arena_json({"games", "halite"}), "/behaviours/actions/1/takes") == "NUMBER");
    BOOST_TEST(arena_json({"games", "8d"}).at("behaviours").is_null());
}

BOOST_AUTO_TEST_CASE(swarm_beats_raider_with_a_chain_an_edge_and_a_shortcut) {
    const boost::json::value result = play({"botwar", "@swarm", "@raider", "--log-dir", "logs"}, 150);
    BOOST_TEST(score(result) > 2 * score(result, 1));
    const std::string answers = read_file("logs/0-swarm.out");
    for (const char* stack : {"nest to east < go to pasture < emigrate < search < eat < harvest",
                              "seek master < homing < go to nest < harvest", "explode radius < "})
        BOOST_TEST(contains(answers, stack), stack);
}

BOOST_AUTO_TEST_CASE(swarm_grows_and_banks_in_a_short_match) {
    for (const char* rules : {"rules=documented", "rules=original"}) {
        const boost::json::value result = play({"botwar", "@swarm", idler, "--set", rules}, 120);
        BOOST_TEST(number_at(result, "/players/0/metrics/minis_spawned") > 100, rules);
        BOOST_TEST(score(result) > 30'000, rules);
    }
}

BOOST_AUTO_TEST_CASE(swarm_does_not_pile_up_round_a_master_that_starts_between_walls) {
    Words rows(60, std::string(60, '_'));
    for (int cell = 27; cell <= 33; ++cell) rows[27][cell] = rows[cell][27] = rows[cell][33] = 'W';
    rows[29][30] = '0';
    write_file("walled.map", fmt::format("{}\n", fmt::join(rows, "\n")));
    play({"botwar", "@swarm", "--map", "walled.map", "--record", "walled.replay"}, 160);

    std::map<std::int64_t, int> near_master;
    std::int64_t most_minis = 0;
    const std::string feed = run_arena({"replay", "walled.replay", "--feed", "0"}).out;
    for (const std::string_view line : support::split(feed, '\n')) {
        const auto message = protocol::botwar::parse_message(line);
        const auto* react = message ? std::get_if<protocol::botwar::React>(&*message) : nullptr;
        if (react == nullptr || !react->master) continue;
        most_minis = std::max(most_minis, react->slaves);
        if (std::abs(react->master->x) <= 7 && std::abs(react->master->y) <= 7) ++near_master[react->time];
    }
    BOOST_REQUIRE(most_minis >= 150);
    for (const auto& [time, minis] : near_master) BOOST_TEST(minis < most_minis / 4, minis << " at step " << time);
}

BOOST_AUTO_TEST_CASE(fleet_builds_a_dropoff_and_beats_miner) {
    const boost::json::value result =
        play({"halite", "@fleet", "@miner", "--set", "width=40", "--set", "height=40", "--log-dir", "logs"}, 400);
    BOOST_TEST(score(result) > score(result, 1));
    BOOST_TEST(contains(read_file("logs/0-fleet.err"), "build < settle"));
}

BOOST_AUTO_TEST_CASE(a_short_match_is_still_mined) {
    const boost::json::value result = play({"halite", "@fleet", "@prospector"}, 100);
    BOOST_TEST(score(result) > 5000);
    BOOST_TEST(score(result, 1) > 5000);
}

BOOST_AUTO_TEST_CASE(the_bundled_toml_bots_pass_the_check_and_repeat_a_match) {
    for (const auto& [game, bot, turns] : {std::tuple{"botwar", "@swarm", 100}, std::tuple{"halite", "@fleet", 200}}) {
        const Finished checked = run_arena({"check", game, bot, "--timeout", "0"});
        BOOST_TEST(checked.code == 0, checked.out);
        BOOST_TEST(text_at(play({game, bot, bot}, turns), "/digest") ==
                   text_at(play({game, bot, bot}, turns), "/digest"));
    }
}

BOOST_AUTO_TEST_CASE(the_display_shows_the_stack_of_the_followed_unit) {
    write_digger("my");
    const auto match = [](const char* game, const char* bot) {
        return Words{ARENA_BINARY, "play", game, bot, "--paused", "--timeout", "0", "--seed", "1"};
    };
    Terminal botwar(match("botwar", "my.bots.toml"));
    botwar.press(".");
    BOOST_TEST(botwar.shows("is   wait 5 < dig < rich"), botwar.screen());

    write_file("ann.bots.toml", "yard = { requires = 'shipyard', actions = ['spawn', 'wait 99'] }\n"
                                "moor = { actions = 'wait 50' }\n");
    Terminal halite(match("halite", "ann.bots.toml"));
    halite.press("....");
    BOOST_TEST(halite.shows("turn 4/"));
    BOOST_TEST(halite.shows("is   wait 99 < yard"), halite.screen());
    halite.press("n");
    BOOST_TEST(halite.shows("is   wait 50 < moor"), halite.screen());
}

BOOST_AUTO_TEST_CASE(each_step_of_the_tutorial_plays_and_the_bot_grows_to_beat_raider) {
    const std::string page = read_file(ARENA_SOURCE_DIR "/docs/guides/behaviours-tutorial.md");
    std::vector<boost::json::value> results;
    for (std::size_t at = page.find("\n## "); at != std::string::npos;) {
        const std::size_t next = page.find("\n## ", at + 1);
        for (const std::string& block : toml_blocks(page.substr(at, next - at))) {
            const std::string file = block.substr(2, block.find_first_of(",\n") - 2);
            write_file(file, (contains(block, ", at the end") ? read_file(file) : "") + block);
        }
        results.push_back(play({"botwar", "my.bots.toml", "@raider"}, 500));
        at = next;
    }
    BOOST_TEST_REQUIRE(results.size() == 4U);
    BOOST_TEST(score(results[0]) > 1000);
    for (const std::size_t step : {1, 2}) BOOST_TEST(score(results[step]) > score(results[step - 1]));
    BOOST_TEST(score(results[3]) > score(results[3], 1));

    write_file("my.nav-edges.toml", toml_blocks(read_file(ARENA_SOURCE_DIR "/docs/reference/behaviours.md")).back());
    write_file("my.bots.toml", "trip = { actions = ['go to lookout', 'wait 99'] }");
    play({"botwar", "my.bots.toml", "--log-dir", "logs"}, 10);
    BOOST_TEST(contains(read_file("logs/0-my.out"), "nest to ridge < go to lookout < trip"));
}

BOOST_AUTO_TEST_SUITE_END()
