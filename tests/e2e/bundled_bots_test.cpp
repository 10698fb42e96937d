#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <array>
#include <sstream>

using namespace testing;

namespace {

using Place = std::array<int, 8>;

constexpr std::array names = {"walker", "hunter", "builder"};
constexpr const char* idler = "yes WAIT";
constexpr const char* sources = ARENA_SOURCE_DIR "/bots/eight_d";

std::string bot_at(int team, Place at, int health = 100) {
    return fmt::format("[[bots]]\nteam = {}\nat = [{}]\nhealth = {}\n", team, fmt::join(at, ","), health);
}

std::string cell_at(Place at, std::string_view label) {
    return fmt::format("[[cells]]\nat = [{}]\nlabel = '{}'\n", fmt::join(at, ","), label);
}

/// No timeout, so that a loaded machine plays the same match.
boost::json::value play(const Words& arguments, int seed = 1) {
    return arena_json(Words{"play", "8d", "--timeout", "0", "--seed", fmt::to_string(seed)} + arguments);
}

/// Plays on a map that is air wherever it lists nothing, and keeps the logs.
boost::json::value play_on(const std::string& map, int turns, const Words& arguments, int seed = 1) {
    write_file("map.toml", map);
    return play(Words{"--map", "map.toml", "--set", "fill=0", "--log-dir", "logs", "--turns", fmt::to_string(turns)} +
                    arguments,
                seed);
}

std::string first_seat_log(std::string_view name, std::string_view stream) {
    return read_file(fmt::format("logs/0-{}.{}", name, stream));
}

/// Where the first bot stands after each of its turns, going by its own log. None of its moves may be refused.
std::vector<Place> path_of(std::string_view name, Place at) {
    std::vector<Place> path;
    std::istringstream answers(first_seat_log(name, "out"));
    for (std::string line; std::getline(answers, line); path.push_back(at))
        if (line.starts_with("MOVE")) at.at(line[5] - 'I') += line[6] == '+' ? 1 : -1;
    return path;
}

int distance(const Place& place, int centre) {
    int steps = 0;
    for (const int coordinate : place) steps += std::abs(coordinate - centre);
    return steps;
}

/// A request to a bot in a corner, which has `I+` in front of it and air on its other sides.
std::string in_corner(std::string_view ahead) {
    return fmt::format("ENVIRONS\nI+={}\nJ+=A\nK+=A\nL+=A\nM+=A\nN+=A\nO+=A\nP+=A\nSTATS\nHEALTH=100\n", ahead);
}

Finished feed(const std::string& name, const std::string& input) {
    return run({"env", "ARENA_SEED=1", ARENA_BINARY, "bot", "8d", name}, "TEAM:0\nID:0\n" + input);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(bundled_8d_bots, Scratch)

BOOST_AUTO_TEST_CASE(the_walker_digs_and_wanders_but_harms_nobody_in_a_crowd) {
    const auto result = play({"@walker", idler, "--set", "side=2", "--set", "team_size=16", "--set", "fill=1",
                              "--turns", "100", "--log-dir", "logs"});
    BOOST_TEST(number_at(result, "/players/1/score") == 1600);
    BOOST_TEST(number_at(result, "/players/0/score") == 1600);
    BOOST_TEST(occurrences(read_file("logs/0-walker.out"), "ATTACK") > 5U);
    BOOST_TEST(occurrences(read_file("logs/0-walker.out"), "MOVE") > 5U);
}

BOOST_AUTO_TEST_CASE(the_hunter_finds_the_centre_from_anywhere_then_sweeps_and_returns) {
    for (const Place start : {Place{}, Place{6, 6, 6, 6, 6, 6, 6, 6}, Place{2, 5, 1, 3, 0, 6, 4, 3}}) {
        play_on("side = 7\n" + bot_at(0, start), 150, {"@hunter"});
        const auto path = path_of("hunter", start);
        const auto is_central = [](const Place& place) { return distance(place, 3) <= 1; };
        const auto arrival = std::ranges::find_if(path, is_central);
        const auto away = std::find_if(arrival, path.end(), [](const Place& place) { return distance(place, 3) > 3; });
        BOOST_TEST(std::any_of(away, path.end(), is_central));
        BOOST_TEST((std::find_if(away, path.end(), is_central) != path.end()));
    }
}

BOOST_AUTO_TEST_CASE(the_hunter_does_not_count_a_step_that_was_refused) {
    const std::string corner = in_corner("A");
    BOOST_TEST(feed("hunter", corner + "ERROR\n" + corner + "ERROR\n" + corner).out == "MOVE I+\nMOVE I+\nMOVE I+\n");
}

BOOST_AUTO_TEST_CASE(the_hunter_hits_the_weakest_enemy_and_spares_a_weaker_friend) {
    play_on(bot_at(0, {}) + bot_at(0, {1}, 5) + bot_at(1, {0, 1}, 90) + bot_at(1, {0, 0, 1}, 30) +
                bot_at(1, {0, 0, 0, 1}, 60),
            1, {"@hunter", idler});
    BOOST_TEST(first_seat_log("hunter", "out") == "ATTACK K+\n");
    BOOST_TEST(first_seat_log("hunter", "err") == "attacking team 1\n");
}

BOOST_AUTO_TEST_CASE(the_hunter_beats_the_walker) {
    for (int seed = 1; seed <= 3; ++seed)
        BOOST_TEST(number_at(play({"@hunter", "@walker", "--turns", "400"}, seed), "/players/1/rank") == 2);
}

BOOST_AUTO_TEST_CASE(the_builder_scouts_and_builds_cover_near_the_centre_without_a_refusal) {
    const auto result = play_on(bot_at(0, {}), 100, {"@builder"});
    BOOST_TEST(number_at(result, "/players/0/errors") == 0);
    BOOST_TEST(contains(first_seat_log("builder", "out"), "LOOK"));
    BOOST_TEST(contains(first_seat_log("builder", "out"), "PLACEkeep t0 @"));
    BOOST_TEST(distance(path_of("builder", {}).back(), 1) <= 3);
}

BOOST_AUTO_TEST_CASE(the_builder_walls_off_an_enemy_that_it_spots_and_strikes_at_the_breach) {
    const auto input = "I+=-BOT TEAM 1 HEALTH 100\n" + in_corner("A") + in_corner("Bfoe I+ t0 @1") + in_corner("A");
    BOOST_TEST(feed("builder", input).out == "PLACEfoe I+ t0 @1 I+\nWAIT\nATTACK I+\n");
}

BOOST_AUTO_TEST_CASE(the_builder_backs_away_from_a_stronger_enemy_and_walls_it_off) {
    play_on(bot_at(0, {}, 40) + bot_at(1, {1}), 2, {"@builder", idler});
    const std::string answers = first_seat_log("builder", "out");
    BOOST_TEST(answers == fmt::format("MOVE {0}+\nPLACEfoe I+ t0 @2 {0}-\n", answers.at(5)));
}

BOOST_AUTO_TEST_CASE(the_builder_follows_only_a_fresh_call_from_its_own_team) {
    const auto finds_enemy = [](std::string_view label) {
        const auto map = bot_at(0, {}) + cell_at({0, 1}, label) + bot_at(1, {0, 1, 1});
        return number_at(play_on(map, 2, {"@builder", idler}), "/players/1/score") < 100;
    };
    BOOST_TEST(finds_enemy("foe K+ t0 @1"));
    BOOST_TEST(!finds_enemy("foe K+ t1 @1"));
    BOOST_TEST(!finds_enemy("foe K+ t0 @99"));
}

BOOST_AUTO_TEST_CASE(the_builder_leaves_its_own_cover_standing_and_strikes_at_a_gap_in_it) {
    BOOST_TEST(feed("builder", in_corner("Bkeep t1 @1")).out == "ATTACK I+\n");
    BOOST_TEST(feed("builder", in_corner("Bkeep t0 @1")).out.starts_with("MOVE"));

    const auto boxed_in = [](std::string_view ahead) {
        return fmt::format("ENVIRONS\nI+={}\nSTATS\nHEALTH=9\n", ahead);
    };
    BOOST_TEST(feed("builder", boxed_in("Bkeep t0 @1") + boxed_in("A")).out == "WAIT\nATTACK I+\n");
}

BOOST_AUTO_TEST_CASE(the_builder_takes_a_bonus) {
    const auto result = play_on(bot_at(0, {}) + cell_at({0, 0, 1}, "+HEALTH"), 1, {"@builder"});
    BOOST_TEST(number_at(result, "/players/0/score") == 125);
}

BOOST_AUTO_TEST_CASE(no_label_is_taken_for_a_message_or_upsets_a_bot) {
    const Words labels = {"",
                          "ERROR",
                          "HEALTH=1",
                          "TEAM:7",
                          "-BOT TEAM 1 HEALTH 1",
                          "\xff\xfe\r",
                          "@{[ die ]} $x %s",
                          "foe Z+ t0 @1",
                          "foe I+ t0 @" + std::string(400, '9'),
                          std::string(65536, 'x')};
    std::string plain;
    std::string hostile;
    for (const std::string& label : labels) {
        plain += "ERROR\nI+=B0\n" + in_corner("B0");
        hostile += "ERROR\nI+=B" + label + "\n" + in_corner("B" + label);
    }
    for (const char* name : names) {
        const Finished expected = feed(name, plain);
        const Finished actual = feed(name, hostile + "DIED\n");
        BOOST_TEST(actual.code == 0);
        BOOST_TEST(occurrences(actual.out, "\n") == labels.size());
        BOOST_TEST(actual.out == expected.out);
        BOOST_TEST(actual.err == expected.err);
    }
}

BOOST_AUTO_TEST_CASE(in_any_world_a_command_is_refused_only_when_another_bot_got_there_first) {
    for (const char* side : {"side=2", "side=3", "side=4", "side=5", "side=255"}) {
        const auto result = play({"@walker", "@hunter", "@builder", "--set", side, "--set", "bonuses=0.3", "--turns",
                                  "150", "--log-dir", side});
        for (int player = 0; player < 3; ++player)
            BOOST_TEST(text_at(result, fmt::format("/players/{}/status", player)) == "ok");
        for (const auto& log : std::filesystem::directory_iterator(side))
            BOOST_TEST(!contains(read_file(log), " line "), log.path());
        const std::string events = read_file(fmt::format("{}/events.log", side));
        BOOST_TEST(occurrences(events, "the cell is filled") + occurrences(events, "a bot is in the cell") ==
                   number_at(result, "/players/0/errors") + number_at(result, "/players/1/errors") +
                       number_at(result, "/players/2/errors"));
    }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_match_from_the_binary_and_from_the_source_files) {
    Words inside = {"--turns", "100"};
    Words outside = inside;
    for (const char* name : names) {
        inside.push_back(fmt::format("@{}", name));
        outside.push_back(fmt::format("{}/{}.pl", sources, name));
    }
    const std::string digest = text_at(play(inside), "/digest");
    BOOST_TEST(text_at(play(inside), "/digest") == digest);
    BOOST_TEST(text_at(play(outside), "/digest") == digest);
    BOOST_TEST(text_at(play(inside, 2), "/digest") != digest);
}

BOOST_AUTO_TEST_CASE(what_a_bot_author_prints_goes_to_standard_error) {
    const Finished bot =
        run({"perl", "-I", sources, "-MEightD=play", "-E", "say 'hi'; play(sub { say STDOUT 'there'; () })"},
            in_corner("A"));
    BOOST_TEST(bot.out == "WAIT\n");
    BOOST_TEST(bot.err == "hi\nthere\n");
}

BOOST_AUTO_TEST_SUITE_END()
