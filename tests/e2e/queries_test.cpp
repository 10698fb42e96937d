#include "tests/e2e/batches.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

using namespace testing;

namespace {

/// 20 rounds on maps of 20 widths. `a` wins on the narrow ten, and otherwise whoever sits first.
struct Results : Scratch {
    Results() {
        std::string text;
        for (int index = 0; index < 40; ++index) {
            const int width = 31 + index / 2;
            const bool a_first = index % 2 == 0;
            const auto player = [&](bool is_a) {
                const bool wins = width <= 40 ? is_a : is_a == a_first;
                return fmt::format(
                    R"({{"name":"{}","command":"@walker","rank":{},"score":{},"status":"ok","turns_answered":5,"metrics":{{{}}}}})",
                    is_a ? "a" : "b", wins ? 1 : 2, width,
                    is_a && a_first ? R"("kills":2,"search.depth":6,"mood":"calm")" : "");
            };
            text += fmt::format(
                R"({{"format":1,"game":"8d","index":{},"seed":{},"batch":{{"id":"x"}},"turn_limit":9,"given":[],)"
                R"("limits":{{}},"end":"{}","metrics":{{"width":{}{}}},"players":[{},{}]}})"
                "\n",
                index, width, width <= 40 ? "last_standing" : "turn_limit", width,
                width == 50 ? R"(,"map":"=maze")" : "", player(a_first), player(!a_first));
        }
        write_file("r", text);
    }
};

boost::json::value report(const Words& flags) { return arena_json(Words{"report", "r"} + flags); }

/// "value:games:win rate of a".
std::string groups_by(const std::string& path) {
    std::string text;
    const auto standings = report({"--by", path});
    for (const auto& group : standings.at("groups").as_array())
        text += fmt::format("{}:{}:{} ", boost::json::serialize(group.at("value")), number_at(group, "/games"),
                            number_at(group, "/standings/0/win_rate"));
    return text;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(queries, Results)

BOOST_AUTO_TEST_CASE(a_counted_metric_is_0_where_it_is_absent_and_a_bots_own_is_not) {
    const auto standings = arena_json({"report", "r", "r"});
    BOOST_TEST(number_at(standings, "/standings/0/metrics/kills") == 1);
    BOOST_TEST(number_at(standings, "/standings/0/metrics/search.depth") == 6);
    BOOST_TEST(number_at(standings, "/standings/1/metrics/kills") == 0);
    BOOST_TEST(!standings.at_pointer("/standings/0/metrics").as_object().contains("mood"));
    check_says(run_arena({"report", "r"}).out, "search.depth");
}

BOOST_AUTO_TEST_CASE(where_compares_numbers_and_words_and_warns_of_no_missing_shard) {
    for (const auto& [test, games] : std::map<std::string, int>{{"metrics.width=31", 2},
                                                                {"metrics.width != 31.0", 38},
                                                                {"metrics.width<33", 4},
                                                                {"metrics.width<=33", 6},
                                                                {"Metrics.Width>48", 4},
                                                                {"metrics.width>=100", 0},
                                                                {"end=TURN_LIMIT", 20},
                                                                {"end>m", 20},
                                                                {"metrics.map='=maze'", 2},
                                                                {"metrics.map!=other", 2},
                                                                {"players[0].name=b", 20},
                                                                {"players.metrics.search.depth>5", 20}}) {
        const auto standings = report({"--where", test});
        BOOST_TEST(number_at(standings, "/games") == games, test);
        BOOST_TEST(standings.at("warnings").as_array().empty(), test);
    }
    BOOST_TEST(number_at(report({"--where", "seed>35", "--where", "seed<38"}), "/games") == 4);
    check_says(refusal_of({"report", "r", "--where", "seed>999", "--where", "metrics.widht=1"}),
               "did you mean 'metrics.width'");
    check_says(refusal_of({"report", "r", "--by", "metrics"}), "metrics.map");
    for (const char* wrong : {"seed", "seed=>3", "=3"})
        check_says(refusal_of({"report", "r", "--where", wrong}), "--where");
}

BOOST_AUTO_TEST_CASE(by_splits_into_values_quarters_and_seats) {
    BOOST_TEST(groups_by("end") == R"("last_standing":20:1 "turn_limit":20:0.5 )");
    BOOST_TEST(groups_by("metrics.width") == R"("31 to 35":10:1 "36 to 40":10:1 "41 to 45":10:0.5 "46 to 50":10:0.5 )");
    BOOST_TEST(groups_by("seat") == "0:40:1 1:40:0.5 ");
    BOOST_TEST(groups_by("players.metrics.mood") == R"("calm":20:1 null:40:0.5 )");
    // Wilson's interval for 10 rounds of 10, which are one sample each.
    BOOST_TEST(number_at(report({"--by", "end"}), "/groups/0/standings/0/win_rate_low") == 0.7225,
               boost::test_tools::tolerance(0.001));
    check_says(run_arena({"report", "r", "--by", "metrics.map", "--csv"}).out, "\n\"'=maze\",\"a\",2,1,0,1,0.5,");
    check_says(run_arena({"report", "r", "--by", "seat"}).out, "seat = 1: 40 matches");
}

BOOST_AUTO_TEST_CASE(two_bots_get_their_share_of_the_points_with_its_interval) {
    const auto standings = report({});
    BOOST_TEST(number_at(standings, "/pair/win_rate") == 0.75);
    // By the manual's formula, with 1.8 imagined pairs at each end.
    BOOST_TEST(number_at(standings, "/pair/win_rate_low") == 0.5733, boost::test_tools::tolerance(0.001));
    BOOST_TEST(number_at(standings, "/pair/win_rate_high") == 0.8504, boost::test_tools::tolerance(0.001));
    check_says(run_arena({"report", "r"}).out,
               "It took 75.0% of the points in whole pairs (95% interval 57.3 to 85.0)");
}

BOOST_AUTO_TEST_CASE(worst_names_the_ten_seeds_that_fell_short_with_a_command_for_the_lost_match) {
    const auto standings = report({"--worst", "A"});
    BOOST_TEST_REQUIRE(standings.at("worst").as_array().size() == 10U);
    for (const auto& seed : standings.at("worst").as_array()) {
        BOOST_TEST(number_at(seed, "/seed") > 40);
        BOOST_TEST(number_at(seed, "/points") == 1);
        BOOST_TEST(number_at(seed, "/expected") == 1.49, boost::test_tools::tolerance(0.01));
        check_says(text_at(seed, "/command"), fmt::format("arena play 8d --seed {} ", number_at(seed, "/seed")));
        check_says(text_at(seed, "/command"), "--name b @walker --name a @walker");
    }
    check_says(refusal_of({"report", "r", "--worst", "c"}), "unknown bot 'c'");
}

BOOST_AUTO_TEST_CASE(a_file_of_many_blocks_is_read_in_order_and_its_lines_are_counted) {
    std::string text;
    for (int index = 0; index < 1500; ++index)
        text += fmt::format(R"({{"format":1,"game":"8d","seed":{0},"index":{0},"padding":"{1:1000}",)"
                            R"("players":[{{"name":"a","rank":1,"score":{0},"status":"ok"}}]}})"
                            "\r\n\n",
                            index, "");
    write_file("r", text + R"({"format":1,"ga)");
    check_says(run_arena({"report", "r"}).err, "line 3001 is torn");
    BOOST_TEST(number_at(report({}), "/standings/0/mean_score") == 749.5);
    BOOST_TEST(number_at(report({"--where", "seed>=1000"}), "/standings/0/mean_score") == 1249.5);
    write_file("r", text + "nonsense\n" + text + "more\n");
    check_says(refusal_of({"report", "r"}), "line 3001: it is not JSON");
    write_file(
        "r",
        text +
            R"({"format":1,"game":"x","seed":1,"index":1,"players":[{"name":"a","rank":1,"score":1,"status":"ok"}]})");
    check_says(refusal_of({"report", "r"}), "line 3001: it is a match of x");
}

BOOST_AUTO_TEST_SUITE_END()
