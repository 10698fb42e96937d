// The 8D kits' helpers for position, the zone, routes and labels, held against what the world records.

#include "support/text.hpp"
#include "tests/e2e/kits.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/value_to.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <set>
#include <sstream>

using namespace testing;

namespace {

using Cell = std::vector<int>;

/// What happened to one bot in the match of m.replay.
struct Truth {
    std::vector<Cell> path;
    std::set<int> burnt_in;
};

std::map<int, Truth> truth_by_seat() {
    std::map<int, Truth> seats;
    const std::string events = run_arena({"replay", "m.replay", "--events"}).out;
    for (const std::string_view line : support::split(events, '\n')) {
        const boost::json::value event = boost::json::parse(line);
        if (event.at("kind") != "move" && event.at("kind") != "burn") continue;
        Truth& truth = seats[static_cast<int>(number_at(event, "/seat"))];
        if (truth.path.empty()) truth.path.push_back(boost::json::value_to<Cell>(event.at("at")));
        if (event.at("kind") == "move") truth.path.push_back(boost::json::value_to<Cell>(event.at("to")));
        if (event.at("kind") == "burn") truth.burnt_in.insert(static_cast<int>(number_at(event, "/turn")));
    }
    return seats;
}

/// Holds a probe's positions against the truth, and its zone too if it was never late. Returns all that it wrote.
std::string compare_with_truth(int seat, const Truth& truth, int side, bool was_on_time) {
    BOOST_TEST_INFO_SCOPE("seat " << seat);
    std::string said;
    for (const auto& file : std::filesystem::directory_iterator("logs"))
        if (file.path().extension() == ".err" && file.path().filename().string().starts_with(fmt::format("{}-", seat)))
            said = read_file(file);
    std::vector<Cell> believed;
    for (const std::string_view line : support::split(said, '\n')) {
        if (!line.starts_with("at ")) continue;
        std::istringstream words{std::string(line.substr(3))};
        int number = 0;
        Cell cell(8);
        bool was_safe = false;
        words >> number;
        for (int& coordinate : cell) words >> coordinate;
        words >> was_safe;
        if (was_on_time) BOOST_TEST(was_safe != truth.burnt_in.contains(number - 1), line);
        if (was_on_time && believed.empty() && side <= 3) BOOST_TEST(number == 1);
        if (believed.empty() || believed.back() != cell) believed.push_back(cell);
    }
    BOOST_REQUIRE(believed.size() > 1);
    // A bot finds its position after some steps, and gets no request after its last one.
    const auto ends_with_it = [&](std::size_t unseen) {
        return believed.size() + unseen <= truth.path.size() &&
               std::equal(believed.rbegin(), believed.rend(), truth.path.rbegin() + static_cast<int>(unseen));
    };
    BOOST_TEST((ends_with_it(0) || ends_with_it(1)), fmt::format("{} is not in {}", believed, truth.path));
    return said;
}

boost::json::value play_itself(const std::string& bot, const Words& flags) {
    std::filesystem::remove_all("logs");
    std::filesystem::remove("m.replay");
    return arena_json(Words{"play", "8d", bot, bot, "--seed", "1", "--record", "m.replay", "--log-dir", "logs"} +
                      flags);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(starter_tactics, Scratch)

BOOST_AUTO_TEST_CASE(one_bot_in_four_languages_knows_where_it_is_and_plays_the_same_match) {
    std::map<int, std::string> first_said;
    for (const auto& [language, starter] : starters) {
        BOOST_TEST_INFO_SCOPE(language);
        make_probe("8d", language, "tactics");
        std::size_t burns = 0;
        for (const int side : {2, 3, 4, 5, 6}) {
            BOOST_TEST_INFO_SCOPE("side " << side);
            const boost::json::value result = play_itself(
                language, {"--timeout", "0", "--turns", fmt::to_string(50 * side), "--set", "team_size=2", "--set",
                           fmt::format("side={}", side), "--set", side == 6 ? "rules=original" : "rules=contest"});
            BOOST_TEST(number_at(result, "/players/0/errors") > 0);
            std::string said = text_at(result, "/digest");
            const std::map<int, Truth> seats = truth_by_seat();
            BOOST_TEST(seats.size() == 4U);
            for (const auto& [seat, truth] : seats) {
                said += compare_with_truth(seat, truth, side, true);
                burns += truth.burnt_in.size();
            }
            BOOST_TEST(contains(said, " go on\n"));
            BOOST_TEST((said == first_said.try_emplace(side, said).first->second), "the languages differ");
        }
        BOOST_TEST(burns > 0U);

        const boost::json::value late =
            play_itself("ARENA_PARAM_naps=1 " + language, {"--timeout", "200", "--patience", "100", "--turns", "60",
                                                           "--set", "team_size=1", "--set", "side=4"});
        BOOST_TEST(number_at(late, "/players/0/skips") > 0);
        compare_with_truth(0, truth_by_seat().at(0), 4, false);

        const std::string labels =
            "TEAM:1\nID:5\nENVIRONS\nI+=B#1 4 9  a\rb \nJ+=B#0 4 9 theirs\nK+=B#1 4 9\n"
            "L+=B#1 -4 9 x\nM+=B#1 4 99999999999 x\nN+=B#1 4 9 \nO+=B#11 4 9 x\nP+=B#1 4 \xd9\xa3 x\n"
            "STATS\nHEALTH=9\n";
        BOOST_TEST(run({language + "/run"}, labels).err == "at 1 0 0 0 0 0 0 0 0 1 0\nnote 4 9  a\rb \nnote 4 9 \n");
    }
}

BOOST_AUTO_TEST_CASE(a_route_leads_past_a_bot_that_stands_still_or_comes_the_other_way) {
    run_arena({"new", "8d", "python", "bot"});
    write_file("bot/bot.py", "from eight_d import play\nfrom tactics import route\n"
                             "play(lambda turn: route(turn, (3 - 3 * turn.team, 0, 0, 0, 0, 0, 0, -5)))\n");
    write_file("line.toml", "side = 4\nbots = [{ team = 0, at = [0, 0, 0, 0, 0, 0, 0, 0] },\n"
                            "        { team = 1, at = [3, 0, 0, 0, 0, 0, 0, 0] }]\n");
    const Words flags{"--timeout", "0", "--map", "line.toml", "--turns", "20"};
    const Cell far_end{3, 0, 0, 0, 0, 0, 0, 0};
    for (const char* fill : {"fill=0", "fill=1"}) {
        play_itself("bot", flags + Words{"--set", fill});
        BOOST_TEST(truth_by_seat().at(0).path.back() == far_end, fill);
        BOOST_TEST(truth_by_seat().at(1).path.back() == Cell(8), fill);
    }
    std::filesystem::remove("m.replay");
    arena_json(Words{"play", "8d", "bot", "echo ATTACK I-; echo MOVE I-; yes ''", "--seed", "1", "--record", "m.replay",
                     "--set", "fill=1"} +
               flags);
    BOOST_TEST(truth_by_seat().at(0).path.back() == far_end);
    BOOST_TEST(truth_by_seat().at(0).path.size() == 6U);
}

BOOST_AUTO_TEST_CASE(the_python_kit_imports_nothing_that_is_slow_to_load) {
    run_arena({"new", "8d", "python", "bot"});
    const Finished done = run({"sh", "-c", "cd bot && python3 -S -X importtime bot.py"});
    BOOST_TEST(contains(done.err, " tactics\n"), done.err);
    for (const char* slow : {" typing\n", " dataclasses\n", " json\n", " re\n"})
        BOOST_TEST(!contains(done.err, slow), slow);
}

BOOST_AUTO_TEST_CASE(the_python_kits_values_compare_print_and_share_no_default) {
    run_arena({"new", "8d", "python", "bot"});
    write_file("bot/probe.py", "from dataclasses import dataclass\nfrom eight_d import *\n"
                               "Turn().cells['I+'] = 1\n"
                               "print(dataclass.__module__, Turn(1).team, Turn().cells, Place('I+'),\n"
                               "      Move('I+') == Move('I+'), Move('I+') == Attack('I+'), len({Wait(), Wait()}))\n");
    BOOST_TEST(run({"python3", "bot/probe.py"}).err ==
               "dataclasses 1 {} Place(direction='I+', label='') True False 1\n");
}

BOOST_AUTO_TEST_CASE(a_kind_of_cell_that_does_not_exist_is_an_error) {
    for (const auto& [language, file] :
         {std::pair("python", "python/bot.py"), {"js", "js/bot.js"}, {"perl", "perl/bot.pl"}}) {
        run_arena({"new", "8d", language, language});
        std::string source = read_file(file);
        write_file(file, source.replace(source.find("filled"), 6, "walls"));
        BOOST_TEST(contains(run_arena({"check", "8d", language}).out, "a cell is air, filled, friend or enemy"),
                   language);
    }
}

BOOST_AUTO_TEST_SUITE_END()
