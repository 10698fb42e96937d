// Against the stand-in in tests/harness/kaggle_stand_in. scripts/compare-kaggle compares with the real package.

#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"
#include "tests/harness/sandbox.hpp"
#include "tests/harness/terminal.hpp"

#include <cstdlib>

using namespace testing;

namespace {

/// A copy of the stand-in is on PYTHONPATH, so that a test may change it.
class WithPackage : Scratch {
public:
    WithPackage() {
        std::filesystem::copy(ARENA_SOURCE_DIR "/tests/harness/kaggle_stand_in", "package",
                              std::filesystem::copy_options::recursive);
        setenv("PYTHONPATH", std::filesystem::absolute("package").c_str(), 1);
    }
    WithPackage(const WithPackage&) = delete;
    WithPackage& operator=(const WithPackage&) = delete;
    ~WithPackage() { unsetenv("PYTHONPATH"); }
};

const Words play_pile{"play", "kaggle:pile"};

std::string agent(const std::string& name, const std::string& body) {
    write_file(name + ".py", "import os, time\ndef act(obs, config):\n    " + body + '\n');
    return name + ".py";
}

/// The texts must differ in length, or Python may take what it compiled within the same second for current.
void change_package(const std::string& file, const std::string& from, const std::string& to) {
    const std::string path = "package/kaggle_environments/" + file;
    std::string text = read_file(path);
    write_file(path, text.replace(text.find(from), from.size(), to));
}

std::string fate_of(const std::string& bot, const Words& flags = {}) {
    const auto result = arena_json(play_pile + Words{bot, "@one"} + flags);
    BOOST_TEST(number_at(result, "/players/1/score") == 3);
    return fmt::format("{} {} {}", text_at(result, "/players/0/status"), number_at(result, "/players/0/rank"),
                       text_at(result, "/players/0/detail"));
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(kaggle, WithPackage)

BOOST_AUTO_TEST_CASE(the_specification_gives_the_players_the_settings_and_the_bots) {
    const std::string text = run_arena({"games", "kaggle:pile"}).out;
    for (const char* part : {"2 or 4 players; 30000 ms a turn", "The largest number", "remainingOverageTime", "@one"})
        check_says(text, part);
    check_says(refusal_of(play_pile + Words{"@one", "@one", "@one"}), "takes 2 or 4 players, not 3");
    check_says(refusal_of({"games", "kaggle:heap"}), "no such environment. It has pile");
    const std::string bot = agent("a", "return config.most + len(config.names)- 2");
    const auto result =
        arena_json(play_pile + Words{bot, "@one", "--set", "most=20", "--set", "names=[1]", "--turns=6"});
    BOOST_TEST(number_at(result, "/players/0/score") == 5 * 19);
}

BOOST_AUTO_TEST_CASE(a_package_that_is_missing_or_does_not_fit_is_refused) {
    change_package("core.py", "return structify({key: value", "return structify({key: [value]");
    check_says(refusal_of(play_pile + Words{"@one", "@one"}), "0.1 does not fit this arena's adapter");
    change_package("utils.py", "class Struct", "class Namespace");
    check_says(refusal_of({"games", "kaggle:pile"}), "utils has no Struct");
    change_package("__init__.py", "import os", "import what_is_missing");
    check_says(refusal_of({"games", "kaggle:pile"}), "pip install kaggle-environments");
}

BOOST_AUTO_TEST_CASE(an_agent_is_a_file_a_folder_or_any_program) {
    write_file("folder/main.py", "import streams\nprint('loaded')\nact = lambda obs: streams.number + obs.step\n");
    write_file("folder/streams.py", "number = 4\n");
    const Words bots{agent("file", "return obs['player'] + 2"), "folder", saying("7"), "@one"};
    const auto result = arena_json(play_pile + bots + Words{"--log-dir", "logs"});
    for (const auto& [player, score] : std::map<int, double>{{0, 6}, {1, 15}, {2, 21}, {3, 3}})
        BOOST_TEST(number_at(result, fmt::format("/players/{}/score", player)) == score);
    BOOST_TEST(read_file("logs/1-folder.err") == "loaded\n");
}

BOOST_AUTO_TEST_CASE(an_agent_sees_shared_fields_but_no_hidden_one_and_no_seed) {
    arena_json(play_pile + Words{"@one", agent("a", "return 1"), "--seed", "123456789", "--log-dir", "logs"});
    const std::string sent = read_file("logs/1-a.in");
    BOOST_TEST(occurrences(sent, "\"pile\":[") == 3);
    BOOST_TEST(!contains(sent, "secret"));
    BOOST_TEST(!contains(sent, "123456789"));
}

BOOST_AUTO_TEST_CASE(the_seed_decides_the_rules_and_the_agents) {
    const auto digest = [](const char* seed, const Words& flags = {}) {
        return text_at(arena_json(play_pile + Words{"@random", saying("1"), "--seed", seed} + flags), "/digest");
    };
    BOOST_TEST(digest("1") == digest("1", {"--memory", "1000"})); // That starts the agent without a fork.
    BOOST_TEST(digest("1") != digest("2"));
}

BOOST_AUTO_TEST_CASE(each_fault_has_its_status_and_its_cause) {
    check_says(fate_of(agent("a", "return 9 // (1 - obs.step)")), "crashed 2 turn 2: it raised ZeroDivisionError");
    check_says(fate_of(agent("a", "os._exit(3)")), "crashed 2 turn 1: seat 0 exited with status 3");
    check_says(fate_of(agent("a", "return 10")), "disqualified 2 turn 1: the rules refuse its action 10: 10 is too");
    check_says(fate_of(agent("a", "return (1,)")), "disqualified 2 turn 1: the specification does not allow its "
                                                   "action: (1,) does not fit");
    check_says(fate_of(saying("one")), "crashed 2 turn 1: it wrote 'one', which is not JSON");
}

BOOST_AUTO_TEST_CASE(a_crash_names_the_agents_own_line) {
    write_file("bot/main.py", "import helper\nact = lambda: helper.read()\n");
    write_file("bot/helper.py", "import json\n\ndef read(): return json.loads('x')\n");
    check_says(fate_of("bot"), "(helper.py:3)");
}

BOOST_AUTO_TEST_CASE(no_text_or_object_of_an_agent_voids_a_match) {
    check_says(fate_of(agent("a", R"(raise ValueError("bad \udc80 name"))")),
               R"(crashed 2 turn 1: it raised ValueError: bad \udc80 name)");
    check_says(fate_of(agent("a", R"(return type("T", (), {"__repr__": lambda _: "\udc80"})())")), "disqualified 2");
    change_package("envs/pile/pile.py", "numbers.", R"(\udc80)");
    check_says(fate_of("@one", {"--record", "r"}), "ok 1");
    change_package("envs/pile/pile.py", R"("type": "integer", "minimum": 0, )", "");
    change_package("envs/pile/pile.py", "    for each in state:\n        if", "    for each in state[1:]:\n        if");
    check_says(fate_of(agent("a", "return [{1}, object()]"), {"--record", "r"}), "ok 2");
}

BOOST_AUTO_TEST_CASE(an_action_that_makes_the_rules_raise_disqualifies_its_agent) {
    const std::string late = agent("late", "return 100 if obs.step == 1 else 9");
    check_says(fate_of(late), "disqualified 2 turn 2: its action 100 makes the rules raise OverflowError: the pile");
    const auto result = arena_json(play_pile + Words{"@one", late, agent("a", "return 2"), late});
    for (const auto& [player, rank] : std::map<int, double>{{0, 2}, {1, 3}, {2, 1}, {3, 3}})
        BOOST_TEST(number_at(result, fmt::format("/players/{}/rank", player)) == rank);

    const std::string half = agent("half", "return 50"); // It takes both, so neither is to blame.
    const Finished done = run_arena(play_pile + Words{half, half});
    BOOST_TEST(done.code != 0);
    check_says(done.err, "player 0: 50; player 1: 50");
}

BOOST_AUTO_TEST_CASE(an_agent_finds_its_files_only_as_on_kaggle) {
    write_file("bot/number", "4");
    write_file("bot/helper.py", "def read(): return int(open('/kaggle_simulations/agent/number').read())\n");
    write_file("bot/main.py", "def act():\n    import helper\n");
    check_says(fate_of("bot"), "No module named 'helper' (main.py:2). As on Kaggle");
    write_file("bot/main.py", "act = lambda: int(open('number').read())\n");
    check_says(fate_of("bot"), "Write /kaggle_simulations/agent/number");
    write_file("bot/main.py", "import os, helper\nassert os.path.exists('/kaggle_simulations')\n"
                              "act = lambda: helper.read()\n");
    BOOST_TEST(number_at(arena_json(play_pile + Words{"bot", "@one"}), "/players/0/score") == 12);
}

BOOST_AUTO_TEST_CASE(no_file_passes_from_one_match_of_an_archive_to_the_next) {
    write_file("main.py", "files = ('count', '/kaggle_simulations/agent/count')\n"
                          "for name in files: open(name, 'a').write('x')\n"
                          "act = lambda: sum(len(open(name).read()) for name in files)\n");
    run({"tar", "czf", "a.tgz", "main.py"});
    const Words batch = Words{"env",
                              "IMPORTS=" + std::filesystem::absolute("imports").string(),
                              ARENA_BINARY,
                              "batch",
                              "kaggle:pile",
                              "a.tgz",
                              "@one",
                              "-j",
                              "1"} +
                        to_file;
    BOOST_TEST(run(batch + Words{"--games", "2"}).code == 0);
    BOOST_TEST(occurrences(read_file("imports"), "import") == 2); // It is forked all the same.
    BOOST_TEST(run(batch + Words{"--games", "4", "--resume"}).code == 0);
    const auto results = results_in({"out.jsonl"});
    BOOST_TEST(results.size() == 4);
    for (const auto& [index, result] : results)
        BOOST_TEST(number_at(result, "/players/0/score") + number_at(result, "/players/1/score") == 6 + 3);
    write_file("data", "");
    run({"tar", "czf", "a.tgz", "main.py", "data"});
    check_says(run(batch + Words{"--games", "6", "--resume"}).err, "data is new");
}

BOOST_AUTO_TEST_CASE(a_sandbox_tells_of_a_hidden_neighbour, *boost::unit_test::precondition(sandbox_can_be_had)) {
    write_file("bot/main.py", "import helper\nact = lambda: helper.number\n");
    write_file("bot/helper.py", "number = int(open('/kaggle_simulations/agent/number').read())\n");
    write_file("bot/number", "2");
    check_says(run_arena(play_pile + Words{"bot/main.py", "@one", "--sandbox"}).err,
               "helper.py, which the sandbox hides. Name a folder");
    BOOST_TEST(number_at(arena_json(play_pile + Words{"bot", "@one", "--sandbox"}), "/players/0/score") == 6);
}

BOOST_AUTO_TEST_CASE(the_bank_pays_for_slow_steps_until_it_is_overdrawn) {
    const std::string slow = agent("a", "time.sleep(0.5); return int(obs.remainingOverageTime < 59.7)");
    const auto result = arena_json(play_pile + Words{slow, "@one", "--timeout", "100", "--turns", "3"});
    BOOST_TEST(number_at(result, "/players/0/score") == 1);
    BOOST_TEST(number_at(result, "/players/0/skips") == 0);

    const Words scant{"--timeout", "1", "--set", "remainingOverageTime=1.3", "--record", "r"};
    check_says(fate_of(slow, scant), "overdrew its time bank of 1.3 s");
    check_says(fate_of(agent("b", "while True: pass"), scant), "timed_out 2 turn 1");
    run_arena({"replay", "r", "--export", "out.json"});
    BOOST_TEST(text_at(boost::json::parse(read_file("out.json")), "/steps/1/0/status") == "TIMEOUT");
}

BOOST_AUTO_TEST_CASE(a_slow_import_of_the_package_costs_an_agent_nothing) {
    change_package("__init__.py", "import os", "import os, time\nif 'ARENA_SEED' in os.environ: time.sleep(1.5)");
    check_says(fate_of("@one", {"--memory", "1000", "--timeout", "1000", "--set", "remainingOverageTime=0"}), "ok 1");
}

BOOST_AUTO_TEST_CASE(a_worker_imports_once_draws_nothing_and_passes_no_state_on) {
    write_file("a.py", "import kaggle_environments as k, time\nk.runs = getattr(k, 'runs', 0) + 1\n"
                       "while time.process_time() < 0.05: pass\nact = lambda: k.runs\n");
    const Finished done = run(Words{"env", "IMPORTS=imports", "RENDERINGS=drawn", ARENA_BINARY, "batch", "kaggle:pile",
                                    "a.py", "@one", "--games", "6", "--players", "2,4", "-j", "1"} +
                              to_file);
    BOOST_TEST(done.code == 0, done.err);
    BOOST_TEST(occurrences(read_file("imports"), "import") == 2); // The first describes the game.
    BOOST_TEST(!std::filesystem::exists("drawn"));
    for (const auto& [index, result] : results_in({"out.jsonl"}))
        for (const auto& player : result.at("players").as_array()) {
            BOOST_TEST(number_at(player, "/score") == 3);
            if (text_at(player, "/command") == "a.py") BOOST_TEST(number_at(player, "/cpu_ms") >= 50);
        }
}

BOOST_AUTO_TEST_CASE(resume_and_a_league_notice_another_package_and_the_files_of_a_forked_agent) {
    write_file("number", "2");
    const std::string reader = agent("a", "return int(open('/kaggle_simulations/agent/number').read())");
    const Words batch = Words{"batch", "kaggle:pile", reader, "@one", "--games", "2"} + to_file;
    for (const Words& command :
         {batch, Words{"league", "new", "l", "kaggle:pile"}, Words{"league", "add", "l", "a.py", "@one"}}) {
        const Finished done = run_arena(command);
        BOOST_TEST(done.code == 0, done.err);
    }
    write_file("number", "3");
    check_says(refusal_of(batch + Words{"--resume"}), "number has changed");
    BOOST_TEST(run_arena({"league", "run", "l", "--games", "2"}).code == 0);
    change_package("envs/pile/pile.py", "+= each.action", "+= 2 * each.action");
    check_says(refusal_of(batch + Words{"--resume"}), "package kaggle_environments has changed");
    check_says(refusal_of({"league", "run", "l", "--games", "2"}), "this league began with kaggle_environments 0.1");
}

BOOST_AUTO_TEST_CASE(a_replay_exports_the_episode_and_opens_without_the_package) {
    arena_json(play_pile + Words{agent("a", "return 5"), "@one", "--record", "r"});
    BOOST_TEST(run_arena({"replay", "r", "--export", "out.html"}).code == 0);
    check_says(read_file("out.html"), "\"reward\": 15");
    check_says(run_arena({"replay", "r", "--diff", "0", "a.py"}).out, "All 3 answers are the same");
    std::filesystem::remove_all("package");
    BOOST_TEST(run_arena({"replay", "r", "--verify"}).code == 0);
    BOOST_TEST(run_arena({"replay", "r", "--export", "out.json"}).code == 0);
    BOOST_TEST(number_at(boost::json::parse(read_file("out.json")), "/steps/3/0/reward") == 15);
    Terminal terminal({ARENA_BINARY, "replay", "r"});
    BOOST_TEST(terminal.shows("The pile has 7 numbers."));
}

BOOST_AUTO_TEST_CASE(check_reports_the_agent_that_raises) {
    const Finished done =
        run_arena({"check", "kaggle:pile", agent("a", "return 1"), agent("b", "return nothing"), "@one"});
    BOOST_TEST(done.code == 3);
    BOOST_TEST(occurrences(done.out, "it raised NameError") == 1, done.out);
}

BOOST_AUTO_TEST_CASE(a_sandbox_shows_the_package_and_hides_the_rest,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    write_file("package/private", "");
    write_file("bot/main.py", fmt::format("import os\nact = lambda: 5 if os.path.exists('{}') else 2\n",
                                          std::filesystem::absolute("package/private").string()));
    BOOST_TEST(number_at(arena_json(play_pile + Words{"bot", "@one"}), "/players/0/score") == 15);
    BOOST_TEST(number_at(arena_json(play_pile + Words{"bot", "@one", "--sandbox"}), "/players/0/score") == 6);
}

BOOST_AUTO_TEST_CASE(any_referee_that_offers_it_plays_again_in_the_same_process) {
    const std::string game = game_with(R"(while (<STDIN>) { $played++;
        print qq({"end": "over", "scores": [$played, 0], "again": ) . ($played < 3 ? 'true' : 'false') . "}\n" })");
    arena_json(Words{"batch", game, bot("a"), bot("b"), "--games", "4", "-j", "1"} + to_file);
    std::string counts;
    for (const auto& [index, result] : results_in({"out.jsonl"}))
        counts += fmt::to_string(number_at(result, "/players/0/score"));
    BOOST_TEST(counts == "1231");
}

BOOST_AUTO_TEST_CASE(a_main_py_is_found_in_an_archive_and_one_folder_down) {
    write_file("alone/main.py", "def act(obs, config): return 1\n");
    write_file("down/kit/main.py", "from helper import act\n");
    write_file("down/kit/helper.py", "def act(obs, config): return 1\n");
    write_file("down/kit/tools/run", "exit 1\n");
    BOOST_TEST(run({"sh", "-c", "tar czf alone.tar.gz -C alone main.py && tar czf down.tgz -C down kit"}).code == 0);
    for (const char* bot : {"alone.tar.gz", "down.tgz", "down/kit"}) BOOST_TEST(fate_of(bot) == "ok 1 ", bot);
}

BOOST_AUTO_TEST_SUITE_END()
