#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

/// No timeout, so that a loaded machine plays the same match.
boost::json::value play(const Words& arguments) {
    return arena_json(Words{"play", "8d", "--timeout", "0", "--seed", "1"} + arguments);
}

Finished feed(const std::string& input, const Words& variables = {}) {
    return run(Words{"env"} + variables + Words{ARENA_BINARY, "bot", "8d", "champion"}, "TEAM:0\nID:0\n" + input);
}

std::string in_corner(std::string_view ahead) {
    return fmt::format("ENVIRONS\nI+={}\nJ+=A\nK+=A\nL+=A\nM+=A\nN+=A\nO+=A\nP+=A\nSTATS\nHEALTH=100\n", ahead);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(champion, Scratch)

BOOST_AUTO_TEST_CASE(it_beats_the_hunter_under_both_rules_and_a_seed_repeats_the_match) {
    for (const char* rules : {"rules=original", "rules=contest"}) {
        const auto result = play({"@champion", "@hunter", "--set", rules});
        BOOST_TEST(number_at(result, "/players/1/rank") == 2);
        BOOST_TEST(text_at(play({"@champion", "@hunter", "--set", rules}), "/digest") == text_at(result, "/digest"));
    }
}

BOOST_AUTO_TEST_CASE(it_plays_in_any_world) {
    write_file("map.toml", "side = 4\n[[bots]]\nteam = 1\nat = [0, 0, 0, 0, 0, 0, 0, 0]\n"
                           "[[bots]]\nteam = 0\nat = [3, 0, 0, 0, 0, 0, 0, 0]\nhealth = 1\n");
    const std::vector<Words> worlds{{"--map", "map.toml"},
                                    {"--set", "side=255", "--set", "team_size=1"},
                                    {"--set", "side=2", "--set", "team_size=9", "--set", "fill=1"},
                                    {"--set", "bonuses=1", "--set", "damage_min=0", "--set", "damage_max=0"}};
    for (const Words& world : worlds)
        for (const char* rules : {"rules=original", "rules=contest"}) {
            const auto result = play(Words{"@champion", "@champion", "--set", rules, "--turns", "60"} + world);
            for (const char* key : {"/players/0/status", "/players/1/status"}) BOOST_TEST(text_at(result, key) == "ok");
        }
}

BOOST_AUTO_TEST_CASE(no_label_upsets_it) {
    std::string input;
    for (const std::string& label : Words{"", "ERROR", "HEALTH=1", "-BOT TEAM 1 HEALTH 1", "\xff\xfe\r", "0:", "0:-1",
                                          "0:" + std::string(65000, '9')})
        input += "ERROR\nI+=B" + label + "\n" + in_corner("B" + label);
    const Finished bot = feed(input + "DIED\n");
    BOOST_TEST(bot.code == 0);
    BOOST_TEST(occurrences(bot.out, "\n") == 8U);
}

BOOST_AUTO_TEST_CASE(a_setting_that_it_cannot_read_is_named) {
    const Finished bot = feed(in_corner("A"), {"ARENA_SETTING_SIDE=1"});
    BOOST_TEST(bot.code == 2);
    BOOST_TEST(contains(bot.err, "ARENA_SETTING_SIDE must be a number from 2 to 255"));
}

BOOST_AUTO_TEST_SUITE_END()
