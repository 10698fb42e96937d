#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"
#include "tests/harness/sandbox.hpp"
#include "tests/harness/terminal.hpp"

#include <csignal>
#include <set>

using namespace testing;

namespace {

/// Each player says a number, and the highest wins.
Words highest_wins() {
    write_file("game/referee.sh", R"sh(for bot; do $bot </dev/null; done)sh");
    write_file("game/say.game.toml",
               "protocol = 'scores'\nreferee = 'sh referee.sh {bots} # {replay}'\nplayers = [1, 3]\n");
    return {"tune", "game/say.game.toml", "--seed", "1", "-j", "1"};
}

/// It is best at 14.
const Words peaked{"echo $((400 - ({x} - 14) * ({x} - 14)))", "--param", "x=5:1:20"};

const Words halite{"halite",   "--seed", "1",         "--timeout", "0", "--set",
                   "width=16", "--set",  "height=16", "--turns",   "60"};

std::vector<boost::json::value> lines_of(const std::string& path) {
    std::vector<boost::json::value> results;
    std::istringstream file(read_file(path));
    for (std::string line; std::getline(file, line);) results.push_back(boost::json::parse(line));
    return results;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(tune, Scratch)

BOOST_AUTO_TEST_CASE(it_finds_a_peak_confirms_it_and_prints_a_bot_that_plays_it) {
    const Words command = highest_wins() + peaked + to_file + Words{"--resume", "--games", "60", "--confirm", "24"};
    const auto found = arena_json(command);
    BOOST_TEST(found.at("params").at("x").is_int64());
    BOOST_TEST(std::abs(number_at(found, "/params/x") - 14) <= 1);
    BOOST_TEST((number_at(found, "/games") == 60 && number_at(found, "/confirmation/games") == 24));
    BOOST_TEST(text_at(found, "/confirmation/verdict") == "better");
    BOOST_TEST(number_at(arena_json({"play", command[1], text_at(found, "/command")}), "/players/0/score") >= 399);

    const std::string file = read_file("out.jsonl");
    check_says(run_arena(command).out, "The tuned values are stronger.");
    BOOST_TEST(read_file("out.jsonl") == file, "a finished run plays nothing more");
    BOOST_TEST(number_at(arena_json({"report", "out.jsonl"}), "/games") == 84);
}

BOOST_AUTO_TEST_CASE(a_file_cut_anywhere_resumes_to_the_same_end) {
    for (const Words& rivals : {Words{}, Words{"echo 390"}}) {
        std::filesystem::remove("out.jsonl");
        const Words command =
            highest_wins() + peaked + rivals + to_file + Words{"--resume", "--games", "8", "--confirm", "4"};
        const auto whole = arena_json(command);
        const std::string file = read_file("out.jsonl");
        for (const double part : {0.02, 0.45, 0.8}) {
            write_file("out.jsonl", file.substr(0, static_cast<std::size_t>(part * static_cast<double>(file.size()))));
            BOOST_TEST(arena_json(command) == whole);
            BOOST_TEST(lines_of("out.jsonl").size() == 12U);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_longer_run_is_confirmed_anew_on_seeds_not_used_so_far) {
    const Words command = highest_wins() + Words{"echo {x}", "--param", "x=0.1:0:1", "--resume"} + to_file;
    arena_json(command + Words{"--games", "4"});
    BOOST_TEST(number_at(arena_json(command + Words{"--games", "12"}), "/confirmation/games") == 4);
    std::multiset<double> seeds;
    for (const auto& result : lines_of("out.jsonl")) seeds.insert(number_at(result, "/seed"));
    BOOST_TEST(seeds.size() == 18U);
    for (const double seed : seeds) BOOST_TEST(seeds.count(seed) == 2U);
}

BOOST_AUTO_TEST_CASE(another_run_is_refused_and_the_file_is_left_alone) {
    write_file("bot.sh", "echo $ARENA_PARAM_x");
    const Words command = highest_wins() + to_file + Words{"bot.sh", "--games", "2"};
    const Words same{"--param", "x=5:1:20", "--resume"};
    arena_json(command + same);
    const std::string file = read_file("out.jsonl");
    BOOST_TEST(text_at(lines_of("out.jsonl")[0], "/batch/schedule") == "tuning objective=rank x=5:1:20",
               "stored files have this form");
    check_says(refusal_of(command + Words{"--param", "x=5:1:20"}), "is not empty");
    check_says(refusal_of(command + Words{"--param", "x=5:2:30", "--resume"}), "x=5:1:20 where there is now x=5:2:30");
    check_says(refusal_of(command + Words{"--param", "x=6:1:20", "--resume"}), "the start and the type must stay");
    check_says(refusal_of(command + Words{"--param", "x=5:1:20.0", "--resume"}), "the start and the type must stay");
    check_says(refusal_of(command + same + Words{"--param", "y=1:0:2"}), "nothing where there is now y=1:0:2");
    check_says(refusal_of(command + same + Words{"--objective", "score"}), "objective=rank where");
    check_says(refusal_of(command + same + Words{"--seed", "2"}), "the seed was 1");
    check_says(refusal_of(command + same + Words{"--timeout", "77"}), "timeout_ms");
    check_says(refusal_of(command + same + Words{"echo 1"}), "opponents");
    check_says(refusal_of(Words{"batch", command[1], "bot.sh", "echo 1", "--resume"} + to_file), "cannot resume");
    write_file("bot.sh", "echo 1");
    check_says(refusal_of(command + same), "bot.sh has changed");
    BOOST_TEST(read_file("out.jsonl") == file);
}

BOOST_AUTO_TEST_CASE(one_player_goes_by_the_score_and_an_edge_is_pointed_out) {
    const Words command = highest_wins() + Words{"echo {x}", "--param", "x=7:0:9",   "--players", "1",
                                                 "--games",  "40",      "--confirm", "20",        "--resume"} +
                          to_file;
    const auto found = arena_json(command);
    BOOST_TEST((number_at(found, "/params/x") == 9 && number_at(found, "/confirmation/score") == 2));
    BOOST_TEST(found.at("confirmation").at("elo").is_null());
    const std::string text = run_arena(command).out;
    check_says(text, "at the edge of its range");
    check_says(text, "Gain: +22 relative points");
    check_says(text, "The tuned values are stronger.");
}

BOOST_AUTO_TEST_CASE(a_parameter_that_does_nothing_is_no_gain) {
    const Words command =
        highest_wins() + to_file + Words{"echo 1", "--param", "x=0:0:1", "--confirm", "2", "--resume", "--games"};
    const std::string early = run_arena(command + Words{"40"}).out;
    check_says(early, "could not tell whether this parameter matters: x.");
    BOOST_TEST(!contains(early, "seems not to matter"));
    const std::string text = run_arena(command + Words{"160"}).out;
    check_says(text, "seems not to matter");
    check_says(text, "there is no gain");
}

BOOST_AUTO_TEST_CASE(openbench_names_reach_the_bot_and_held_parameters_keep_their_start) {
    write_file("params.txt", "Bonus[0], int, 100.0, 50.0, 150.0, 5.0, 0.002\n"
                             "lmr.base, float, 0.123456, 0, 9, 0, 0.002\n"
                             "King Safety, int, 3.0, 3.0, 3.0, 0.5, 0.002\n");
    const Words command = highest_wins() + to_file +
                          Words{"echo $(({Bonus[0]} + ARENA_PARAM_Bonus_0_ + {King Safety}))$ARENA_PARAM_lmr_base",
                                "--params",
                                "params.txt",
                                "--confirm",
                                "0",
                                "--resume",
                                "--games"};
    arena_json(command + Words{"4"});
    const auto found = arena_json(command + Words{"12"});
    BOOST_TEST(number_at(found, "/params/Bonus[0]") > 100);
    BOOST_TEST((number_at(found, "/params/lmr.base") == 0.123456 && number_at(found, "/params/King Safety") == 3));
    BOOST_TEST((found.at_pointer("/details/0/held") == false && found.at_pointer("/details/1/held") == true));
    for (const auto& result : lines_of("out.jsonl"))
        BOOST_TEST(number_at(result, "/players/0/score") ==
                       10 * (2 * number_at(result, "/players/0/params/Bonus_0_") + 3) + 0.123456,
                   boost::test_tools::tolerance(1e-12));
    check_says(refusal_of(highest_wins() + Words{"echo 1", "--param", "x=1:1:1"}), "every parameter is held");

    const auto declared = arena_json(
        Words{"tune"} + halite +
        Words{"@fleet", "--param", "Spare.Turns=9:9:9", "--param", "load", "--games", "2", "--confirm", "0"});
    BOOST_TEST(number_at(declared, "/params/Spare.Turns") == 9);
    check_says(text_at(declared, "/command"), "ARENA_PARAM_spare_turns=9 ");
}

BOOST_AUTO_TEST_CASE(a_resumed_run_may_widen_a_range_and_hold_a_parameter_or_let_it_go) {
    const auto command = [](const char* x, const char* y, const char* games) {
        return highest_wins() + to_file +
               Words{peaked[0], "--param", x, "--param", y, "--games", games, "--confirm", "0", "--resume"};
    };
    BOOST_TEST(number_at(arena_json(command("x=5:1:8", "y=2:2:2", "100")), "/params/x") == 8);
    const std::string before = read_file("out.jsonl");
    check_says(run_arena(command("x=5:1:20", "y=2:0:9", "100")).err, "A larger --games tries the new ranges");
    BOOST_TEST(number_at(arena_json(command("x=5:1:20", "y=2:0:9", "102")), "/params/x") == 8, "it is not back at 5");

    const auto found = arena_json(command("x=5:1:20", "y=2:0:9:held", "240"));
    BOOST_TEST(std::abs(number_at(found, "/params/x") - 14) <= 1);
    BOOST_TEST((number_at(found, "/params/y") == 2 && number_at(found, "/games") == 240));
    const std::string file = read_file("out.jsonl");
    BOOST_TEST((file.starts_with(before) && lines_of("out.jsonl").size() == 240U));
    write_file("out.jsonl", file.substr(0, file.size() * 9 / 10));
    BOOST_TEST(arena_json(command("x=5:1:20", "y=2:0:9:held", "240")) == found);
    check_says(refusal_of(command("x=5:1:8", "y=2:0:9", "240")), "x=5:1:20 where there is now x=5:1:8");
}

BOOST_AUTO_TEST_CASE(the_score_is_no_objective_in_a_game_of_ranks_alone) {
    write_file("game/referee.sh", R"sh(echo "{\"ranks\": [-$($1), -$($2)]}")sh");
    for (const std::string protocol : {"json", "brutaltester-old"})
        write_file("game/" + protocol + ".game.toml", "protocol = '" + protocol + "'\nreferee = 'sh referee.sh" +
                                                          (protocol == "json" ? " {bots}" : "") + "'\nplayers = 2\n");
    const Words flags{"echo {x}", "--param", "x=5:1:20", "--objective", "score", "--seed", "1", "-j", "1"};
    check_says(refusal_of(Words{"tune", "game/json.game.toml"} + flags), "every score 0 in 40 matches");
    check_says(refusal_of(Words{"tune", "game/json.game.toml", "--games", "4"} + flags), "Use --objective rank");
    check_says(refusal_of(Words{"tune", "game/brutaltester-old.game.toml"} + flags), "gives ranks alone");
    const auto zeros = arena_json(highest_wins() + Words{"echo 0", "--param", "x=5:1:20", "--objective", "score",
                                                         "--games", "2", "--confirm", "0"});
    BOOST_TEST(text_at(zeros, "/warnings/0/kind") == "objective");
}

BOOST_AUTO_TEST_CASE(values_that_crash_are_avoided_and_a_bot_that_always_does_is_refused) {
    const Words game{"tune", "8d", "--turns", "1", "--set", "team_size=1", "--timeout", "0", "--seed", "1", "-j", "1"};
    const auto found = arena_json(
        game + Words{bot("a", "[ $ARENA_PARAM_x -gt 60 ] || exit 1"), "--param", "x=10:0:100", "--games", "30"});
    BOOST_TEST(number_at(found, "/params/x") > 60);
    BOOST_TEST(text_at(found, "/warnings/0/kind") == "faults");
    check_says(refusal_of(game + Words{"echo broken >&2; exit 1", "--param", "x=10:0:100"}),
               "faulted with all the values tried in 40 matches");
}

BOOST_AUTO_TEST_CASE(a_sandboxed_bot_gets_its_values, *boost::unit_test::precondition(sandbox_can_be_had)) {
    arena_json(
        highest_wins() + to_file +
        Words{"echo $((ARENA_PARAM_x + {x}))", "--param", "x=5:1:20", "--games", "2", "--confirm", "0", "--sandbox"});
    for (const auto& result : lines_of("out.jsonl"))
        BOOST_TEST(number_at(result, "/players/0/score") ==
                   2 * std::stoi(text_at(result, "/players/0/command").substr(std::string("ARENA_PARAM_x=").size())));
}

BOOST_AUTO_TEST_CASE(the_champions_play_as_ever_with_their_listed_defaults_and_otherwise_with_others) {
    const auto listed = arena_json({"games", "halite"});
    for (const auto& [number, change] : {std::pair{1, "load=600"}, {2, "threshold_per_mean=0.2"}}) {
        const auto& champion = listed.at("bots").at(number);
        const std::string name = '@' + text_at(champion, "/name");
        std::string defaults;
        for (const auto& param : champion.at("params").as_array())
            defaults += fmt::format("ARENA_PARAM_{}={} ", text_at(param, "/name"), number_at(param, "/default"));
        const auto digest = [](const std::string& bot) {
            return text_at(arena_json(Words{"play"} + halite + Words{bot}), "/digest");
        };
        const std::string usual = digest(name);
        BOOST_TEST((!defaults.empty() && digest(defaults + name) == usual));
        BOOST_TEST(digest(fmt::format("ARENA_PARAM_{} {}", change, name)) != usual);
    }
    check_says(run_arena({"games", "botwar"}).out, "most_minis");
}

BOOST_AUTO_TEST_CASE(a_declared_parameter_needs_only_its_name_and_a_wrong_name_is_refused) {
    const auto found = arena_json(Words{"tune"} + halite +
                                  Words{"ARENA_PARAM_load=700 ARENA_PARAM_spare_turns=9 @fleet", "--param", "LOAD",
                                        "--games", "2", "--confirm", "0"});
    BOOST_TEST((number_at(found, "/details/0/start") == 700 && number_at(found, "/details/0/max") == 1000));
    BOOST_TEST(text_at(found, "/command").ends_with(" ARENA_PARAM_spare_turns=9 @fleet"));
    BOOST_TEST(text_at(found, "/confirmation/verdict") != "better");
    check_says(refusal_of({"tune", "halite", "@fleet", "--param", "lod=1:0:2"}), "did you mean 'load'?");
    check_says(refusal_of({"play", "halite", "ARENA_PARAM_lod=1 @fleet"}), "did you mean 'load'?");
    check_says(refusal_of({"tune", "halite", "@miner", "--param", "x=1:0:2"}), "@miner has no parameters");
    check_says(refusal_of({"tune", "halite", "cat"}), "nothing to tune");
}

BOOST_AUTO_TEST_CASE(a_league_keeps_a_bots_values) {
    const std::string game = highest_wins()[1];
    write_file("bot.sh", "echo $ARENA_PARAM_x");
    run_arena({"league", "new", "league", game});
    for (const char* bot : {"ARENA_PARAM_x=3 bot.sh", "ARENA_PARAM_x=7 bot.sh"})
        BOOST_TEST(run_arena({"league", "add", "league", bot}).code == 0);
    const auto standings = arena_json({"league", "run", "league", "--games", "2"});
    BOOST_TEST(text_at(standings, "/standings/0/name") == "bot.v2");
    BOOST_TEST(number_at(standings, "/standings/0/mean_score") == 7);
}

BOOST_AUTO_TEST_CASE(every_kit_reads_a_parameter_or_else_its_default) {
    const std::tuple<const char*, const char*, const char*> kits[] = {
        {"python", "bot.py", "from wire import param\nprint(param('a', 1), param('b', 0.5), param('c', 3))"},
        {"perl", "bot.pl",
         "use lib '.'; use Halite qw(param); warn join(' ', param('a', 1), param('b', 0.5), param('c', 3)), qq(\\n)"},
        {"js", "bot.js",
         "const { param } = require('./wire'); console.log(param('a', 1), param('b', 0.5), param('c', 3))"},
        {"cpp", "bot.cpp",
         "#include \"wire.hpp\"\nint main() { std::printf(\"%g %g %g\\n\", param(\"a\", 1), param(\"b\", 0.5), "
         "param(\"c\", 3)); }"}};
    for (const auto& [language, starter, code] : kits) {
        const std::string folder = language;
        run_arena({"new", "halite", language, folder});
        write_file(folder + '/' + starter, code);
        if (folder == "cpp") run({"cpp/build"});
        BOOST_TEST(run({"env", "ARENA_PARAM_a=0", "ARENA_PARAM_b=-0.25", folder + "/run"}).err == "0 -0.25 3\n");
    }
}

BOOST_AUTO_TEST_CASE(a_terminal_shows_the_course_and_an_interruption_leaves_the_values_so_far) {
    Terminal terminal(Words{ARENA_BINARY} + highest_wins() + peaked + to_file + Words{"--games", "100000"});
    BOOST_TEST(terminal.shows("best so far"), terminal.screen());
    BOOST_TEST_REQUIRE(eventually([] { return occurrences(read_file("out.jsonl"), "\n") >= 8; }));
    kill(terminal.pid(), SIGINT);
    BOOST_TEST(terminal.exit_code() == 130);
    BOOST_TEST(terminal.is_restored());
    check_says(terminal.screen(), "not confirmed");
    check_says(terminal.screen(), "--resume");
}

BOOST_AUTO_TEST_SUITE_END()
