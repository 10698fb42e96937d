// Score contests: the protocol `solver`, and the standings of one player.

#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"

#include <set>
#include <sstream>

using namespace testing;
namespace fs = std::filesystem;
namespace json = boost::json;

namespace {

const std::string scorer = "sh score.sh {input} {output}";
const std::string tester = "sh tester.sh {bot1} < {input} > {output}";

/// A case is a size, and the cost of an answer is that size times the number on its first line. The tester talks with
/// the solver, passes its log on, and repeats its answer, as AtCoder's do.
std::string contest(const std::string& referee = scorer, const std::string& keys = "objective = 'min'\n",
                    const std::vector<int>& sizes = {10, 10, 10, 1'000'000}) {
    for (std::size_t place = 0; place < sizes.size(); ++place)
        write_file(fmt::format("a contest/in/{}.txt", place), fmt::format("{} wide\n", sizes[place]));
    const std::string score =
        R"sh(case $x in *[!0-9-]*|'') echo "no number: $x" >&2; x=0;; esac; echo "Score = $((size * x))" >&2)sh";
    write_file("a contest/score.sh", R"(read -r size _ < "$1"; read -r x < "$2"; )" + score);
    write_file("a contest/tester.sh", R"(read -r size _; d=$(mktemp -d); mkfifo "$d/in" "$d/out"
        "$1" < "$d/in" > "$d/out" & exec 3> "$d/in" 4< "$d/out"; rm -r "$d"
        echo "$size" >&3; read -r x <&4; echo "$x"; )" +
                                          score);
    write_file("a contest/c.game.toml",
               fmt::format("protocol = 'solver'\ncases = 'in'\nreferee = '{}'\n{}", referee, keys));
    return "a contest/c.game.toml";
}

std::string solver(const std::string& name, const std::string& body) {
    write_file(name + ".sh", "read -r size _\n" + body + '\n');
    return name + ".sh";
}

/// `large` has the best mean cost, and `small` the best relative score.
Words three_solvers() {
    return {solver("small", "[ $size = 10 ] && echo 1 || echo 2"),
            solver("large", "[ $size = 10 ] && echo 2 || echo 1"),
            solver("frail", "[ $size = 10 ] || exit 1; echo \"[DATA] n = $size\" >&2; echo 4")};
}

std::string table_of(const json::value& standings) {
    std::string text;
    for (const json::value& row : standings.at("standings").as_array())
        text += fmt::format("{} {} {:.2f} {} {}; ", text_at(row, "/name"), number_at(row, "/cases"),
                            number_at(row, "/relative"), number_at(row, "/unique_bests"), number_at(row, "/faults"));
    return text;
}

const std::string table_of_three = "small 4 87.50 3 0; large 4 62.50 1 0; frail 4 18.75 0 1; ";

json::value played(const std::string& game, const std::string& body, const Words& flags = {}) {
    return arena_json(Words{"play", game, solver("s", body), "--seed", "0"} + flags).at("players").at(0);
}

std::string said(const Words& arguments) {
    const Finished done = run_arena(arguments);
    BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
    return done.out;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(solvers, Scratch)

BOOST_AUTO_TEST_CASE(large_cases_do_not_outweigh_small_ones_and_a_crash_is_no_low_cost) {
    BOOST_TEST(table_of(arena_json(Words{"batch", contest(tester)} + three_solvers())) == table_of_three);
    const json::value batch = arena_json(Words{"batch", contest(), "--out", "r.jsonl"} + three_solvers());
    BOOST_TEST(table_of(batch) == table_of_three);
    BOOST_TEST(number_at(batch, "/standings/2/mean_score") == 40);
    BOOST_TEST(arena_json({"report", "r.jsonl"}).at("standings") == batch.at("standings"));

    const json::value worst = arena_json({"report", "r.jsonl", "--worst", "small"}).at("worst");
    BOOST_REQUIRE(worst.as_array().size() == 1U);
    BOOST_TEST(text_at(worst, "/0/case") == "3.txt");
    BOOST_TEST(number_at(worst, "/0/relative") == 50);
    BOOST_TEST(contains(said({"report", "r.jsonl", "--by", "case"}),
                        "\n3.txt  2000000   50.00  1000000  100.00  failed   0.00\n"));
    // Only `frail` reports the figure, and it holds for all on that case.
    BOOST_TEST(table_of(arena_json({"report", "r.jsonl", "--where", "metrics.n=10"})) ==
               "small 3 100.00 3 0; large 3 50.00 0 0; frail 3 25.00 0 0; ");
}

BOOST_AUTO_TEST_CASE(a_case_that_no_rival_has_played_yet_flatters_nobody) {
    arena_json({"batch", contest(), solver("a", "echo 4"), "--out", "a.jsonl"});
    arena_json({"batch", contest(), solver("b", "echo 1"), "--seeds", "0", "--out", "b.jsonl"});
    BOOST_TEST(table_of(arena_json({"report", "a.jsonl", "b.jsonl"})) == "b 1 100.00 1 0; a 4 25.00 0 0; ");
}

BOOST_AUTO_TEST_CASE(an_answer_that_kills_the_scorer_is_no_way_out_of_a_case) {
    const std::string game = contest("x=$(cat {output}); [ $x != bad ] && echo Score = $x");
    const json::value batch = arena_json({"batch", game, solver("dodger", "[ $size = 10 ] && echo bad || echo 1"),
                                          solver("honest", "echo 2"), "--keep-going"});
    BOOST_TEST(table_of(batch) == "honest 4 87.50 3 0; dodger 4 25.00 1 0; ");
    BOOST_TEST(number_at(batch, "/standings/1/failed") == 3);
    BOOST_TEST(number_at(batch, "/pair/gain") == -62.5);
}

BOOST_AUTO_TEST_CASE(a_failed_case_has_its_cause_under_a_scorer_and_under_a_tester) {
    for (const std::string& referee : {scorer, tester}) BOOST_TEST_CONTEXT(referee) {
            const std::string game = contest(referee);
            BOOST_TEST(text_at(played(game, "exit 1"), "/status") == "crashed");
            BOOST_TEST(text_at(played(game, "kill -SEGV $$"), "/status") == "crashed");
            BOOST_TEST(text_at(played(game, "exit 0"), "/status") == "disqualified");
            const json::value slow = played(game, "sleep 60", {"--timeout", "100"});
            BOOST_TEST(text_at(slow, "/status") == "timed_out");
            BOOST_TEST(number_at(slow, "/max_ms") >= 100);
            const json::value wrong = played(game, "echo oops");
            BOOST_TEST(text_at(wrong, "/status") == "disqualified");
            BOOST_TEST(contains(text_at(wrong, "/detail"), "The referee said: no number: oops"));
            const json::value sound = played(game, "sleep 0.1; echo 7");
            BOOST_TEST(number_at(sound, "/score") == 70);
            BOOST_TEST(number_at(sound, "/max_ms") >= 100);
        }
    BOOST_TEST(text_at(played(contest(), "echo 7; exit 1"), "/status") == "crashed");
    // It dies only because the tester has hung up.
    BOOST_TEST(text_at(played(contest(tester), "echo oops; read -r more || exit 1"), "/status") == "disqualified");
}

BOOST_AUTO_TEST_CASE(a_solver_is_not_charged_for_its_testers_time) {
    write_file("a contest/slow.sh", R"(mkfifo in.pipe out.pipe; "$1" < in.pipe > out.pipe & exec 3> in.pipe 4< out.pipe
        for turn in 1 2; do sleep 0.6; echo 1 >&3; read -r x <&4; done; sleep 0.6; echo Score = 5)");
    const json::value player =
        played(contest("sh slow.sh {bot1} {input}"), "echo; while read -r x; do echo; done", {"--timeout", "500"});
    BOOST_TEST(text_at(player, "/status") == "ok");
}

BOOST_AUTO_TEST_CASE(what_a_solver_prints_is_never_its_score) {
    const std::string echoes = R"(sh -c "x=\$(echo 10 | {bot1}); echo Score = 5; echo \"\$x\"" {seed})";
    for (const char* body :
         {"echo 'Score = 999'", "sleep 0.05; echo 'Score = 999' >&2", "echo 'Score = 5'; echo '# Score=999'"})
        BOOST_TEST(number_at(played(contest(echoes), body), "/score") == 5, body);
    BOOST_TEST(text_at(played(contest("cat {output}"), "echo 'Score = 9'"), "/status") == "disqualified");

    // This tester closes the solver's input, and repeats the rest of its output last.
    write_file("a contest/late.sh", R"(rm -f i o; mkfifo i o; "$1" < i > o & exec 3> i 4< o
        echo 1 >&3; read -r x <&4; exec 3>&-; rest=$(cat <&4); echo "Score = $x"; echo "$rest")");
    BOOST_TEST(number_at(played(contest("sh late.sh {bot1} {seed}"), "echo 5; cat; echo 'Score = 999'"), "/score") ==
               5);
    // A scorer that repeats nothing is not misled either.
    BOOST_TEST(number_at(played(contest(), "echo 9; echo '# Score = 90'; echo '# Score = 9000'"), "/score") == 90);
    const std::string partial = contest("echo Score = 500; echo illegal; echo Score = 0; : {output}");
    BOOST_TEST(text_at(played(partial, "echo 'Score = 0'"), "/status") == "disqualified");
    const Finished dying = run_arena({"play", contest("echo Score = 500; : {output}; kill -KILL $$"), "s.sh"});
    BOOST_TEST(contains(dying.err, "died of signal 9"));
}

BOOST_AUTO_TEST_CASE(the_score_is_the_last_on_either_stream_as_the_pattern_has_it) {
    const auto score_of = [](const std::string& script, const std::string& keys = "") {
        write_file("a contest/print.sh", script);
        return number_at(played(contest("sh print.sh {output}", keys), "echo 1"), "/score");
    };
    BOOST_TEST(score_of("echo Score = 1 >&2; echo Score = 2; echo Score = 3 >&2; echo MaxScore = 4") == 3);
    BOOST_TEST(score_of("printf 'Seed = 1, Score = 1.5E3, RunTime = 4 ms\\r\\n'") == 1500);
    BOOST_TEST(score_of("printf 'Score = 1,234,567'") == 1'234'567);
    BOOST_TEST(score_of("echo Score = -3", "negative_scores = true\n") == -3);
    BOOST_TEST(score_of("echo Cost: 12; echo Score = 1", R"(score_pattern = '(?m)^Cost: (?P<score>\d+)$')") == 12);
    BOOST_TEST(contains(run_arena({"play", contest("true {output}"), "s.sh"}).err, "printed no score"));
}

BOOST_AUTO_TEST_CASE(cases_go_by_the_order_of_their_names_and_have_figures) {
    const std::string game = contest(scorer, "figures = ['size', 'shape']\n", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
    write_file("a contest/in/.DS_Store", "stray");
    const json::value result = arena_json({"play", game, solver("one", "echo 1"), "--seed", "10"});
    BOOST_TEST(text_at(result, "/case") == "10.txt");
    BOOST_TEST(result.at("metrics") == json::value({{"size", 11}, {"shape", "wide"}}));
    BOOST_TEST(contains(refusal_of({"play", game, "one.sh", "--seed", "11"}), "have 0 to 10"));
    BOOST_TEST(contains(refusal_of({"batch", game, "one.sh", "--seeds", "5-20"}), "no case with the seed 20"));
    const json::value twice = arena_json({"batch", game, "one.sh", "--games", "22"});
    BOOST_TEST(number_at(twice, "/standings/0/cases") == 11);
    BOOST_TEST(number_at(twice, "/standings/0/games") == 22);
}

BOOST_AUTO_TEST_CASE(a_tester_may_make_its_own_cases) {
    write_file("t.game.toml", R"(protocol = 'solver'
        seeds = [5, 7]
        referee = 'echo Score = $(echo {seed} | {bot1})')");
    const json::value batch = arena_json({"batch", "t.game.toml", solver("same", "echo $size"), "--out", "r.jsonl"});
    BOOST_TEST(number_at(batch, "/games") == 3);
    BOOST_TEST(number_at(batch, "/standings/0/mean_score") == 6);
    BOOST_TEST(number_at(arena_json({"play", "t.game.toml", "same.sh", "--seed", "900"}), "/players/0/score") == 900);
}

BOOST_AUTO_TEST_CASE(a_game_file_that_cannot_work_is_refused) {
    for (const auto& [keys, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"referee = 'cat {output}'", "give either cases"},
             {"referee = 'cat {output}'\ncases = 'none'", "No such file"},
             {"referee = 'cat {input}'\ncases = 'a contest/in'", "needs {output}"},
             {"referee = 'sh {bot1}'\nseeds = [1, 9]", "needs {seed}"},
             {"referee = 'sh {bot1} {seed}'\nseeds = [9, 1]", "the last seed"},
             {"referee = 'sh {bot1} {seed}'\nseeds = [1, 9]\nobjective = 'low'", "objective"},
             {"referee = 'sh {bot1} {seed}'\nseeds = [1, 9]\nscore_pattern = 'Cost'", "needs a group"},
             {"referee = 'sh {bot1} {seed}'\nseeds = [1, 9]\nscore_pattern = '('", "no regular expression"},
             {"referee = 'sh {bot1} {seed}'\nseeds = [1, 9]\nplayers = 2", "players"}}) {
        contest();
        write_file("x.game.toml", std::string("protocol = 'solver'\n") + keys);
        BOOST_TEST(contains(refusal_of({"games", "x.game.toml"}), words), keys);
    }
}

BOOST_AUTO_TEST_CASE(a_solver_has_a_deep_stack_and_a_file_for_its_input) {
    const json::value player = played(contest(), "[ -f /dev/stdin ] && ulimit -s");
    const std::string hard = run({"sh", "-c", "ulimit -H -s"}).out;
    BOOST_TEST(number_at(player, "/score") ==
               10 * (hard == "unlimited\n" ? 1 << 20 : std::min(std::stoi(hard), 1 << 20)));
}

BOOST_AUTO_TEST_CASE(resume_refuses_a_changed_case) {
    const Words batch{"batch", contest(), solver("one", "echo 1"), "--out", "r.jsonl"};
    arena_json(batch + Words{"--games", "2"});
    BOOST_TEST(number_at(arena_json(batch + Words{"--games", "3", "--resume"}), "/games") == 3);
    write_file("a contest/in/3.txt", "5\n");
    BOOST_TEST(contains(refusal_of(batch + Words{"--games", "4", "--resume"}), "the cases, the game file or"));
    write_file("a contest/in/1.txt", "5\n");
    check_says(refusal_of(batch + Words{"--games", "4", "--resume"}), "the case 1.txt has changed");
}

BOOST_AUTO_TEST_CASE(a_league_plays_nothing_while_an_added_case_differs_and_goes_on_once_it_is_back) {
    said({"league", "new", "l", contest()});
    said({"league", "add", "l", solver("one", "echo 1")});
    write_file("l/game/in/5.txt", "7\n");
    said({"league", "run", "l"});
    said({"league", "add", "l", solver("two", "echo 2")});
    write_file("l/game/in/5.txt", "8\n");
    check_says(refusal_of({"league", "run", "l"}), "the case 5.txt has changed");
    write_file("l/game/in/5.txt", "7\n");
    write_file("l/game/in/4.txt", "9\n");
    check_says(refusal_of({"league", "run", "l"}), "seed 4 was the case 5.txt, and is now 4.txt");
    BOOST_TEST(number_at(arena_json({"league", "show", "l"}), "/games") == 5);
    fs::remove("l/game/in/4.txt");
    BOOST_TEST(number_at(arena_json({"league", "run", "l"}), "/games") == 10);
}

BOOST_AUTO_TEST_CASE(two_files_of_one_name_are_not_one_case) {
    said({"batch", contest(), solver("one", "echo 1"), "--out", "x.jsonl"});
    said({"batch", contest(scorer, "objective = 'min'\n", {10, 10, 10, 1'000'000, 7}), solver("two", "echo 2"), "--out",
          "more.jsonl"});
    BOOST_TEST(number_at(arena_json({"report", "x.jsonl", "more.jsonl"}), "/pair/cases") == 4);
    said({"batch", contest(scorer, "objective = 'min'\n", {10, 1}), "two.sh", "--out", "y.jsonl"});
    check_says(refusal_of({"report", "x.jsonl", "y.jsonl"}), "its case 1.txt is another file");
}

BOOST_AUTO_TEST_CASE(a_solver_that_is_late_before_its_first_line_is_warned_of_too) {
    const json::value standings =
        arena_json({"batch", contest(tester), solver("slow", "[ $size = 10 ] || sleep 60; echo 1"), "--seeds", "0,3",
                    "--timeout", "1500"});
    BOOST_TEST(text_at(standings, "/warnings/1/kind") == "late");
    check_says(text_at(standings, "/standings/0/first_fault/detail"), "mostly idle");
}

BOOST_AUTO_TEST_CASE(a_league_gives_a_newcomer_the_same_cases_and_keeps_every_answer) {
    const Words solvers = three_solvers();
    said(
        {"league", "new", "l", contest(scorer, "objective = 'min'\n", {10, 10, 10, 1'000'000, 10, 10, 10, 1'000'000})});
    said({"league", "add", "l", solvers[1], solvers[2]});
    BOOST_TEST(number_at(arena_json({"league", "run", "l"}), "/games") == 16);
    said({"league", "add", "l", solvers[0]});
    BOOST_TEST(table_of(arena_json({"league", "run", "l"})) ==
               "small 8 87.50 6 0; large 8 62.50 2 0; frail 8 18.75 0 2; ");
    BOOST_TEST(number_at(arena_json({"league", "run", "l"}), "/games") == 24);

    const json::value worst = arena_json({"league", "show", "l", "--worst", "large"}).at("worst");
    BOOST_REQUIRE(worst.as_array().size() == 6U);
    for (const json::value& each : worst.as_array()) {
        fs::remove("answer");
        said({"replay", text_at(each, "/replay"), "--export", "answer"});
        BOOST_TEST(read_file("answer") == "2\n");
    }
    write_file("l/game/in/8.txt", "10\n");
    const json::value more = arena_json({"league", "run", "l"});
    BOOST_TEST(number_at(more, "/games") == 27);
    BOOST_TEST(!contains(json::serialize(more.at("warnings")), "settings"));
    fs::remove("l/game/in/8.txt");
    solver("small", "echo 1");
    said({"league", "add", "l", solvers[0]});
    BOOST_TEST(number_at(arena_json({"league", "run", "l"}), "/standings/0/previous/gain") == 12.5);
}

BOOST_AUTO_TEST_CASE(the_test_stops_early_on_a_clear_lead_and_says_who_leads) {
    std::vector<int> sizes(60);
    for (std::size_t place = 0; place < sizes.size(); ++place) sizes[place] = place % 2 == 0 ? 1 : 100'000;
    const std::string game = contest(scorer, "objective = 'min'\n", sizes);
    // With more jobs, any number of matches may be played while the verdict waits for an earlier one.
    const json::value batch = arena_json({"batch", game, solver("new", "echo 80"), solver("old", "echo 100"), "--sprt",
                                          "0,1", "-j", "1", "--out", "r.jsonl"});
    BOOST_TEST(text_at(batch, "/sprt/verdict") == "stronger");
    BOOST_TEST(number_at(batch, "/games") < 60);
    BOOST_TEST(number_at(batch, "/pair/gain") == 20);
    BOOST_TEST(text_at(arena_json({"report", "r.jsonl", "--sprt", "0,1"}), "/sprt/verdict") == "stronger");
    const Finished reversed = run_arena({"batch", game, "old.sh", "new.sh", "--sprt", "0,1"});
    BOOST_TEST(reversed.code == 3);
    BOOST_TEST(contains(reversed.out, "old against new: -20.00"));
    BOOST_TEST(contains(reversed.out, "not stronger"));
}

BOOST_AUTO_TEST_CASE(negative_scores_are_ranked_by_place_with_a_failure_last) {
    const std::string game = contest(scorer, "negative_scores = true\n");
    const json::value batch =
        arena_json({"batch", game, solver("dead", "exit 1"), solver("low", "echo -5"), solver("high", "echo -1")});
    for (const auto& [place, name] : {std::pair(0, "high"), {1, "low"}, {2, "dead"}}) {
        const json::value& row = batch.at("standings").at(place);
        BOOST_TEST(text_at(row, "/name") == name);
        BOOST_TEST(number_at(row, "/mean_place") == place + 1);
        BOOST_TEST(row.at("relative").is_null());
    }
    BOOST_TEST(
        contains(refusal_of({"batch", game, "low.sh", "high.sh", "--sprt", "0,1"}), "negative scores have none"));
}

BOOST_AUTO_TEST_CASE(tuning_goes_by_ratios_and_confirms_on_cases_that_it_has_not_seen) {
    std::vector<int> sizes(50, 1);
    sizes[0] = sizes[10] = sizes[20] = sizes[4] = 1'000'000;
    // A high value saves much in the small cases, and costs a little in the huge ones.
    const std::string bot = solver("s", "x=$ARENA_PARAM_x; [ $size = 1 ] && echo $((200 - x)) || echo $((1000 + x))");
    const json::value tuned =
        arena_json({"tune", contest(scorer, "objective = 'min'\n", sizes), bot, "--param", "x=20:0:100", "--games",
                    "200", "--confirm", "20", "--seed", "1", "-j", "1", "--out", "r.jsonl"});
    BOOST_TEST(number_at(tuned, "/params/x") > 60);
    BOOST_TEST(text_at(tuned, "/confirmation/verdict") == "better");
    std::istringstream lines(read_file("r.jsonl"));
    for (std::string line; std::getline(lines, line);) {
        const json::value result = json::parse(line);
        BOOST_TEST((result.at("seed").as_int64() % 5 == 4) == (text_at(result, "/batch/schedule") == "confirmation"));
    }
}

BOOST_AUTO_TEST_CASE(a_few_sound_cases_do_not_confirm_values_that_failed_in_tuning) {
    std::vector<int> sizes(50, 1);
    for (const int unconfirmed : {1, 11, 21, 31}) sizes[unconfirmed] = 2;
    const std::string bot = solver("s", "x=$ARENA_PARAM_x; [ $size = 2 -a $x -gt 25 ] && exit 1; echo $((1000 - x))");
    const json::value tuned = arena_json({"tune", contest(scorer, "objective = 'min'\n", sizes), bot, "--param",
                                          "x=20:0:100", "--games", "100", "--confirm", "20", "--seed", "1", "-j", "1"});
    BOOST_TEST(number_at(tuned, "/params/x") > 25);
    BOOST_TEST(text_at(tuned, "/confirmation/verdict") == "undecided");
}

BOOST_AUTO_TEST_CASE(the_starter_contests_play_and_agree) {
    std::set<double> means;
    for (const std::string language : {"perl", "python", "cpp"}) {
        said({"new", "game", language, language, "--solver"});
        const std::string extension = language == "perl" ? "pl" : language == "python" ? "py" : "cpp";
        const Words game{language + "/tour.game.toml", "--timeout", "60000"};
        const json::value batch =
            arena_json(Words{"batch"} + game +
                       Words{language + "/solver." + extension, solver("wrong", "echo 0 0"), "--seeds", "0-1"});
        BOOST_TEST(number_at(batch, "/standings/0/relative") == 100);
        BOOST_TEST(text_at(batch, "/standings/1/first_fault/status") == "disqualified");
        means.insert(number_at(batch, "/standings/0/mean_score"));
    }
    BOOST_TEST(means.size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
