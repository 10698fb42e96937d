#include "tests/e2e/leagues.hpp"

#include <set>

using namespace testing;

namespace {

/// Each player says a number, and the highest wins.
std::string game_of_two_to_four() {
    write_file("say/referee.sh", "for bot; do $bot </dev/null; done");
    write_file("say/say.game.toml", "protocol = 'scores'\nreferee = 'sh referee.sh {bots}'\nplayers = [2, 4]\n");
    return "say/say.game.toml";
}

Words three_bots(const std::string& players) {
    return {"batch", game_of_two_to_four(), "echo 1", "echo 2", "echo 3", "--seed", "1", "--players", players};
}

std::string sizes_in(const Words& paths) {
    std::string text;
    for (const auto& [index, result] : results_in(paths))
        text += std::to_string(result.at("players").as_array().size());
    return text;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(match_sizes, Scratch)

BOOST_AUTO_TEST_CASE(a_batch_takes_the_sizes_in_turn_and_a_report_tells_them_apart) {
    const auto standings = arena_json(three_bots("2,4") + to_file + Words{"--games", "15"});
    BOOST_TEST(sizes_in({"out.jsonl"}) == "224442244422444");
    for (const auto& row : standings.at("standings").as_array()) BOOST_TEST(number_at(row, "/games") == 13);
    BOOST_TEST(arena_json({"report", "out.jsonl"}) == standings);
    const std::string text = run_arena({"report", "out.jsonl", "--by", "players"}).out;
    check_says(text, "players = 2: 6 matches");
    check_says(text, "players = 4: 9 matches");
    BOOST_TEST(number_at(arena_json({"report", "out.jsonl", "--where", "players=4"}), "/games") == 9);
}

BOOST_AUTO_TEST_CASE(a_shard_holds_whole_rounds_and_resumes_only_with_the_same_sizes) {
    arena_json(three_bots("2,4") + to_file + Words{"--games", "15", "--shard", "2/3"});
    BOOST_TEST(sizes_in({"out.jsonl"}) == "44422");
    check_says(refusal_of(three_bots("4,2") + to_file + Words{"--resume"}), "players was 2,4, and is now 4,2");
    arena_json(three_bots("2,4") + to_file + Words{"--resume"});
    BOOST_TEST(sizes_in({"out.jsonl"}) == "224442244422444");
}

BOOST_AUTO_TEST_CASE(listed_seeds_get_a_round_each_whatever_its_size) {
    arena_json(
        Words{"batch", game_of_two_to_four(), "echo 1", "echo 2", "echo 3", "--players", "2,4", "--seeds", "1-3"} +
        to_file);
    BOOST_TEST(sizes_in({"out.jsonl"}) == "2244422");
}

BOOST_AUTO_TEST_CASE(a_league_goes_on_with_the_next_size_and_refuses_others) {
    done({"new", "l", game_of_two_to_four(), "--players", "2,4"});
    done({"add", "l", "echo 1", "echo 2", "--name", "a", "--name", "b"});
    done({"run", "l", "--games", "2"});
    done({"run", "l", "--games", "6"});
    const std::string text = done({"show", "l", "--by", "players"});
    check_says(text, "players = 2: 4 matches");
    check_says(text, "players = 4: 4 matches");
    std::string file = read_file("l/league.toml");
    write_file("l/league.toml", file.replace(file.find("[2,4]"), 5, "4"));
    check_says(refusal_of({"league", "run", "l", "--games", "2"}), "have 2,4 players");
}

BOOST_AUTO_TEST_CASE(tuning_seats_its_versions_everywhere_in_each_size_and_resumes) {
    const Words command = Words{"tune",    game_of_two_to_four(), "echo {x}", "echo 5",  "--name", "me", "--param",
                                "x=5:1:9", "--confirm",           "0",        "--resume"} +
                          to_file;
    arena_json(command + Words{"--players", "2,4", "--games", "6"});
    check_says(refusal_of(command + Words{"--players", "2"}), "--players was 2,4, and is now 2");
    arena_json(command + Words{"--players", "2,4", "--games", "16"});
    BOOST_TEST(sizes_in({"out.jsonl"}) == "2244224422442244");
    std::set<std::pair<std::size_t, std::size_t>> sizes_and_seats;
    for (const auto& [index, result] : results_in({"out.jsonl"})) {
        const auto& players = result.at("players").as_array();
        for (std::size_t seat = 0; seat < players.size(); ++seat)
            if (text_at(players[seat], "/name") == "me.A") sizes_and_seats.emplace(players.size(), seat);
    }
    BOOST_TEST(sizes_and_seats.size() == 6U);
}

BOOST_AUTO_TEST_CASE(wrong_sizes_are_refused_before_any_match) {
    for (const auto& [players, complaint] : {std::pair{"2,5", "2 to 4 players, not 5"},
                                             {"2,2", "has 2 twice"},
                                             {"1,2", "cannot mix 1"},
                                             {"2-4", "several as in 2,4"}})
        check_says(refusal_of(three_bots(players)), complaint);
    check_says(refusal_of({"league", "new", "l", "halite", "--players", "2,3,4"}), "players");
    BOOST_TEST(!std::filesystem::exists("l"));
}

BOOST_AUTO_TEST_SUITE_END()
