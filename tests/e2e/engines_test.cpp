// Matches that an outside engine runs, in whose pipes the arena stands.

#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"

using namespace testing;
namespace fs = std::filesystem;

namespace {

/// Like CodinGame's: it asks each bot five times, reads little of its log, and gives one that fails `on_failure`.
std::string engine_game(const std::string& on_failure = "0", const std::string& seed = "$seed") {
    return game_with(R"(use IPC::Open3; use IO::Select; use Symbol; $SIG{PIPE} = 'IGNORE';
        ($seed, $record, @paths) = @ARGV;
        for (@paths) { my ($in, $out, $err) = (undef, undef, gensym); push @bots, [open3($in, $out, $err, $_), $in, $out, $err] }
        @scores = map { 0 } @bots;
        for $turn (1 .. 5) { for $id (grep { !$out[$_] } 0 .. $#bots) {
            ($pid, $in, $out) = @{$bots[$id]};
            syswrite $in, "$seed $turn\n";
            if (IO::Select->new($out)->can_read($turn == 1 ? 20 : 2) && sysread $out, $line, 99) { $scores[$id] += $line }
            else { $out[$id] = 1; $scores[$id] = )" +
                         on_failure + R"(; kill 'KILL', $pid }
        } }
        kill 'KILL', $$_[0] for @bots;
        open $file, '>', $record; print $file "record \xff of $seed"; close $file;
        print "$_\n" for @scores; print "seed=", )" +
                         seed + R"(, "\n";)",
                     "protocol = 'scores'\nreferee = 'perl referee.pl {seed} {replay} {bots}'\n");
}

std::string in_turn_3(const std::string& code) { return saying("1", "case $line in *' 3') " + code + ";; esac"); }

std::string shell_game(const std::string& protocol, const std::string& script, const std::string& keys = "") {
    write_file("engine.sh", script);
    write_file("e.game.toml", "protocol = '" + protocol + "'\nreferee = 'sh engine.sh {bots}'\n" + keys);
    return "e.game.toml";
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(engines, Scratch)

BOOST_AUTO_TEST_CASE(each_bot_has_its_true_fate_whatever_the_engine_says) {
    for (const std::string on_failure : {"0", "-1"}) {
        for (const auto& [code, status] :
             {std::pair("exit 7", "crashed"), {"kill -SEGV $$", "crashed"}, {"sleep 60", "timed_out"}}) {
            const auto result = arena_json({"play", engine_game(on_failure), saying("2"), in_turn_3(code)});
            BOOST_TEST(text_at(result, "/players/0/status") == "ok");
            BOOST_TEST(text_at(result, "/players/1/status") == status, code);
            check_says(text_at(result, "/players/1/detail"), "turn 3");
            BOOST_TEST(number_at(result, "/turns") == 5);
        }
    }
}

BOOST_AUTO_TEST_CASE(two_bots_that_fail_in_one_turn_are_both_blamed) {
    const auto result = arena_json({"play", engine_game(), in_turn_3("exit 1"), in_turn_3("sleep 60")});
    BOOST_TEST(text_at(result, "/players/0/status") == "crashed");
    BOOST_TEST(text_at(result, "/players/1/status") == "timed_out");
}

BOOST_AUTO_TEST_CASE(a_bot_that_dies_of_the_end_of_its_input_or_gets_a_last_notice_has_no_fault) {
    const std::string game = shell_game("scores", R"(for bot; do (echo go; sleep 0.5; echo over) | $bot; done)");
    const auto result =
        arena_json({"play", game, "read -r go; echo 1; cat >/dev/null; exit 1", "read -r go; echo 2; read -r over"});
    BOOST_TEST(text_at(result, "/players/0/status") == "ok");
    BOOST_TEST(text_at(result, "/players/1/status") == "ok");
    BOOST_TEST(number_at(result, "/players/1/score") == 2);
}

BOOST_AUTO_TEST_CASE(no_healthy_bot_is_blamed_for_a_last_notice_or_for_the_death_of_the_engine) {
    const std::string dies_of_the_end = "while read -r line; do echo 1; done; exit 1";
    const std::string prints_at_the_end = "while :; do read -r line; [ \"$line\" = over ] || echo 1; done";
    const std::string start = "mkfifo i o; $1 <i >o & exec 3>i 4<o; echo go >&3; read -r answer <&4\n";
    const auto result = arena_json(
        {"play", shell_game("scores", start + "echo over >&3; sleep 0.3; kill $!; echo 1; echo go | $2; true"),
         prints_at_the_end, dies_of_the_end});
    BOOST_TEST(text_at(result, "/players/0/status") + text_at(result, "/players/1/status") == "okok");
    BOOST_TEST(
        run_arena({"play", shell_game("scores", start + "$2 </dev/null; exit 9"), dies_of_the_end, dies_of_the_end})
            .code == 1);
}

BOOST_AUTO_TEST_CASE(a_bot_cannot_void_a_match_by_leaving_or_by_naming_a_seed) {
    const std::string game =
        shell_game("scores", "mkfifo i o; $2 <i >o & exec 3>i 4<o\n"
                             "for turn in 1 2 3; do echo \"9 $turn\" >&3; read -r n <&4 || exit 1; done");
    for (const char* code : {"exit 0", "exec >&-; sleep 60"}) {
        const auto result = arena_json({"play", game, "cat", in_turn_3(code)});
        BOOST_TEST(text_at(result, "/players/1/status") == "crashed");
        BOOST_TEST(number_at(result, "/players/1/rank") == 2);
    }
    write_file("e.game.toml", "protocol = 'scores'\nreferee = ': {seed}; {bot1} 2>&1; {bot2}'\n");
    BOOST_TEST(number_at(arena_json({"batch", "e.game.toml", "echo seed=4 >&2; echo 1", "echo 2", "--games", "2"}),
                         "/games") == 2);
}

BOOST_AUTO_TEST_CASE(answers_are_timed_and_the_time_budget_holds) {
    const auto timed = arena_json({"play", engine_game(), saying("2"), in_turn_3("sleep 0.2")});
    BOOST_TEST(number_at(timed, "/players/1/max_ms") >= 200);
    const std::string game = shell_game("scores", "for bot; do echo $(( $(echo go | $bot) * 1 )); done");
    const auto result = arena_json({"play", game, "echo 1", "sleep 60", "--time-budget", "1"});
    BOOST_TEST(text_at(result, "/players/1/status") == "timed_out");
    BOOST_TEST(text_at(result, "/end") == "bot_dropped");
    BOOST_TEST(number_at(result, "/players/1/rank") == 2);
    check_says(run_arena({"play", game, "echo 1", "echo 2", "--timeout", "50"}).err, "do not apply");
}

BOOST_AUTO_TEST_CASE(a_log_that_the_engine_does_not_read_holds_no_bot_up_and_is_kept_whole) {
    const auto result = arena_json({"play", engine_game(), saying("2"), saying("1", "head -c 500000 /dev/zero >&2"),
                                    "--log-dir", "logs", "--name", "a", "--name", "b"});
    BOOST_TEST(number_at(result, "/players/1/score") == 5);
    BOOST_TEST(fs::file_size("logs/1-b.err") == 2'500'000U);
    BOOST_TEST(read_file("logs/1-b.out") == "1\n1\n1\n1\n1\n");
}

BOOST_AUTO_TEST_CASE(a_replay_holds_the_turns_and_the_record_of_the_engine) {
    const Words play{"play", engine_game(), saying("2", "echo thinks >&2"), in_turn_3("exit 1"), "--seed", "9"};
    const auto result = arena_json(play + Words{"--record", "r"});
    BOOST_TEST(text_at(arena_json(play), "/digest") == text_at(result, "/digest"));
    fs::remove_all("a game");
    BOOST_TEST(run_arena({"replay", "r", "--verify"}).code == 0);
    BOOST_TEST(run_arena({"replay", "r", "--feed", "1"}).out == "9 1\n9 2\n9 3\n");
    BOOST_TEST(occurrences(run_arena({"replay", "r", "--log", "0"}).out, "thinks") == 5U);
    BOOST_TEST(run_arena({"replay", "r", "--diff", "0", saying("2")}).code == 0);
    BOOST_TEST(run_arena({"replay", "r", "--diff", "0", saying("3")}).code == 3);
    BOOST_TEST(run_arena({"replay", "r", "--export", "own"}).code == 0);
    check_says(refusal_of({"replay", "r", "--export", "r"}), "is not overwritten");
    BOOST_TEST(read_file("own") == "record \xff of 9");

    engine_game();
    arena_json(play + Words{"--record", "r", "--no-stderr"});
    check_says(refusal_of({"replay", "r", "--export", "own"}), "no engine's record");
}

BOOST_AUTO_TEST_CASE(the_counters_of_another_jvm_are_no_files_of_the_referee) {
    const fs::path counters = "/tmp/hsperfdata_" + fs::current_path().filename().string();
    write_file(counters, "1\n");
    const std::string game = shell_game("scores", "cat " + counters.string() + " 2>/dev/null || echo 1; echo 2");
    const Words batch{"batch", game, "cat", "true", "--out", "r", "--resume", "--games"};
    arena_json(batch + Words{"2"});
    fs::remove(counters);
    BOOST_TEST(number_at(arena_json(batch + Words{"4"}), "/games") == 4);
}

BOOST_AUTO_TEST_CASE(seeds_are_true_and_fit_a_signed_number) {
    const Words bots{saying("2"), saying("1"), "--games", "16", "--seed", "1"};
    arena_json(Words{"batch", engine_game()} + bots + to_file);
    for (const auto& [index, result] : results_in({"out.jsonl"})) BOOST_TEST(number_at(result, "/seed") <= INT32_MAX);

    const Finished other = run_arena(Words{"batch", engine_game("0", "'12345678901234'")} + bots);
    BOOST_TEST(other.code == 1);
    check_says(other.err, "played the seed 12345678901234");
    const Finished single = run_arena({"play", "a game/toy.game.toml", bots[0], bots[1]});
    check_says(single.err, "played the seed 12345678901234");
    check_says(single.out, "no seed");
    check_says(run_arena({"play", shell_game("scores", "echo 1; echo 2"), "cat", "cat"}).out, "no seed");
}

BOOST_AUTO_TEST_CASE(json_may_span_lines_and_its_metrics_are_the_engines_alone) {
    const std::string game = shell_game("json", R"(echo go | $1 >/dev/null; echo '[1/2] working'
        printf '[\n{\n "ranks": [1, 0],\n "test_data": {"map": "maze"},\n "player_data": [\n{"n": 3},\n{}\n]\n}\n]\n')");
    const auto result =
        arena_json({"play", game, "printf '[TDATA] map = mine\\n[PDATA+] n = 3\\n[PDATA] own = 1\\n' >&2", "cat"});
    BOOST_TEST(number_at(result, "/players/1/rank") == 1);
    BOOST_TEST(text_at(result, "/metrics/map") == "maze");
    BOOST_TEST(number_at(result, "/players/0/metrics/n") == 3);
    BOOST_TEST(number_at(result, "/players/0/metrics/own") == 1);
}

BOOST_AUTO_TEST_CASE(an_engine_that_dies_or_plays_several_games_gives_no_result) {
    for (const auto& [script, cause] : {std::pair(R"(echo '{"ranks": [0, 1]}'; exit 4)", "status 4"),
                                        {R"(echo '[{"ranks": [0, 1]}, {"ranks": [1, 0]}]')", "a list of 2 matches"}}) {
        const Finished played = run_arena({"play", shell_game("json", script), "cat", "cat"});
        BOOST_TEST(played.code == 1);
        check_says(played.err, cause);
    }
}

BOOST_AUTO_TEST_CASE(seeds_that_an_engine_never_got_are_not_offered_for_another_batch) {
    write_file("e.game.toml", "protocol = 'scores'\nreferee = 'echo 1; echo 2'\n");
    arena_json({"batch", "e.game.toml", "cat", "tac", "head", "--games", "3", "--out", "r"});
    const std::string said =
        run_arena({"report", "r", "--worst", "cat"}).out + run_arena({"report", "r", "--worst", "tac"}).out;
    check_says(said, "The referee was not sent these seeds");
    BOOST_TEST(!contains(said, "--seed"));
}

BOOST_AUTO_TEST_CASE(a_setting_stays_text_wherever_it_stands) {
    write_file("e.game.toml", R"toml(protocol = 'scores'
referee = """printf '%s|' {m} "<{m}>" '<{m}>' "$(printf %s {m} >/dev/null)" >got; echo 1; echo 2"""
[settings.m]
default = 'a'
)toml");
    const std::string text = R"($(touch ran) `touch ran` ';touch ran;' ")";
    arena_json({"play", "e.game.toml", "cat", "cat", "--set", "m=" + text});
    BOOST_TEST(read_file("got") == text + "|<" + text + ">|<" + text + ">||");
    BOOST_TEST(!fs::exists("ran"));
}

BOOST_AUTO_TEST_CASE(an_engine_may_use_files_for_the_streams_and_start_a_bot_again) {
    const std::string game =
        shell_game("scores", "seq 100000 >in; for bot; do $bot <in >out; $bot <in >out; tail -n 1 out; done");
    const auto result = arena_json({"play", game, "cat", "wc -l"});
    BOOST_TEST(number_at(result, "/players/0/score") == 100'000);
    BOOST_TEST(number_at(result, "/players/1/score") == 100'000);
    BOOST_TEST(text_at(result, "/players/1/status") == "ok");
}

BOOST_AUTO_TEST_SUITE_END()
