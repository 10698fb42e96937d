#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"
#include "tests/harness/sandbox.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/json/serialize.hpp>

using namespace testing;
namespace fs = std::filesystem;

namespace {

std::string column(const boost::json::value& result, const char* key) {
    std::string text;
    for (const auto& player : result.at("players").as_array()) text += boost::json::serialize(player.at(key)) + ' ';
    return text;
}

/// It skips one first line, asks the players in turn, and dies of anything but a number.
std::string old_game(const std::string& keys = {}) {
    return game_with(R"($first = <STDIN>; ($seed) = $first =~ /^###Seed (\d+)/ and <STDIN>;
        for (1 .. 2) { for $p (0, 1) { print "###Input $p\nseed $seed\n###Output $p 1\n"; <STDIN> =~ /^(\d+)$/ or die; $sum[$p] += $1 } }
        print STDERR "###Error 1 Lost out of rum\n"; print $sum[0] == $sum[1] ? "###End 01\n" : $sum[0] > $sum[1] ? "###End 0 1\n" : "###End 1 0\n";)",
                     "protocol = 'brutaltester-old'\n" + keys);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(referees, Scratch)

BOOST_AUTO_TEST_CASE(a_referee_decides_the_match_from_its_seed_and_settings) {
    const auto result = arena_json({"play", sums_game(), "--seed", "70", "--set", "size=5", saying("${line% *}"),
                                    saying("${line#* }"), saying("0.25")});
    BOOST_TEST(column(result, "score") == "210 15 7.5E-1 ");
    BOOST_TEST(column(result, "rank") == "1 2 3 ");
    BOOST_TEST(text_at(result, "/game") + text_at(result, "/end") + text_at(result, "/metrics/map") ==
               "toycountedflat");
    check_says(refusal_of({"play", sums_game(), "--set", "size=10", "yes", "yes"}), "size must be");
    check_says(refusal_of({"play", sums_game(), "yes"}), "2 to 3 players");
    check_says(run_arena({"games", sums_game()}).out, "size     3        -1e+15 to 9");
}

BOOST_AUTO_TEST_CASE(it_hears_of_faults_refuses_and_dismisses_and_the_replay_needs_no_referee) {
    const auto result = arena_json({"play", sums_game(), "--record", "r", "--log-dir", "logs", "exit 1",
                                    saying("cheat"), saying("\"$(printf '\\377')\"")});
    BOOST_TEST(column(result, "score") == "-3000 -2000 0 ");
    BOOST_TEST(column(result, "status") == R"("crashed" "disqualified" "ok" )");
    BOOST_TEST(text_at(result, "/players/2/first_error") == "turn 1: no number");
    check_says(read_file("logs/referee.in"), "\xef\xbf\xbd");
    fs::remove_all("a game");
    BOOST_TEST((arena_json({"replay", "r", "--verify"}) == result));
    check_says(run_arena({"replay", "r", "--events"}).out, R"("kind":"bell","seat":null)");
    BOOST_TEST(run_arena({"replay", "r", "--feed", "2"}).out == read_file("logs/2-while-2.in"));
    BOOST_TEST(run_arena({"replay", "r", "--diff", "1", saying("cheat")}).code == 0);
}

BOOST_AUTO_TEST_CASE(the_kind_of_an_event_is_written_without_controls) {
    const std::string game =
        game_with(R"(<STDIN>; print '{"end":"x","scores":[1,2],"events":[{"kind":"\u001b[2J\n\u009b\u007f"}]}', "\n")");
    arena_json({"play", game, "cat", "cat", "--log-dir", "logs", "--record", "r"});
    check_says(read_file("logs/events.log"), R"( \x1b[2J\x0a\x9b\x7f: )");
    check_says(run_arena({"replay", "r", "--events"}).out, R"("kind":"\u001b[2J\n\u009b\u007f")");
}

BOOST_AUTO_TEST_CASE(a_player_that_an_old_referee_no_longer_asks_shares_no_first_place) {
    const auto ranks = [](const std::string& order, const Words& more) {
        const std::string game = game_with(
            "<STDIN>; for (" + order + R"() { print "###Input $_\ngo\n###Output $_ 1\n"; <STDIN> =~ /./ or die })",
            "protocol = 'brutaltester-old'\nplayers = [2, 4]\ntimeout_ms = 30000\n");
        const auto result = arena_json(Words{"play", game, "--record", "r", saying("x"), saying("x")} + more);
        BOOST_TEST((arena_json({"replay", "r", "--verify"}) == result));
        return column(result, "rank");
    };
    const std::string crashing = "read -r line; echo x; read -r line; exit 1";
    BOOST_TEST(ranks("0, (1, 2) x 9", {crashing}) == "2 1 3 ");
    BOOST_TEST(ranks("(0, 1, 2) x 9", {crashing}) == "1 1 3 ");
    BOOST_TEST(ranks("0, 1, (1) x 9", {"--turns", "6"}) == "2 1 ");
    BOOST_TEST(ranks("0 .. 3, 1 .. 3, (2, 3) x 9", {saying("x"), saying("x"), "--turns", "15"}) == "4 3 1 1 ");
    for (const char* turns : {"6", "7", "8", "9", "10"})
        BOOST_TEST(ranks("(0, 1, 2, 2, 1, 0) x 9", {saying("x"), "--turns", turns}) == "1 1 1 ", turns);
}

BOOST_AUTO_TEST_CASE(the_display_shows_the_picture_live_and_in_a_replay) {
    for (const Words& command :
         {Words{"play", sums_game(), saying("1"), saying("2"), "--record", "r"}, Words{"replay", "r"}}) {
        Terminal terminal(Words{ARENA_BINARY} + command);
        for (const char* text : {"wins", "Board 2", "A first", "# wall", "a note", "the bell rings"})
            BOOST_TEST(terminal.shows(text), text);
        terminal.press("v");
        BOOST_TEST(terminal.shows("Its answer"));
        terminal.press("q");
        BOOST_TEST(terminal.exit_code() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_new_game_plays_as_it_is_and_repeats_with_its_seed) {
    for (const auto& [language, suffix] : {std::pair<std::string, std::string>("python", ".py"), {"perl", ".pl"}}) {
        const std::string game = language + "/cycles.game.toml";
        const std::string rider = language + "/bot" + suffix;
        check_says(run_arena({"new", "game", language, language}).out, "arena play " + game + ' ' + rider);
        const Words match{"play", game, "--seed", "3", "--timeout", "0", rider, rider, rider, saying("SIDEWAYS")};
        const auto result = arena_json(match);
        BOOST_TEST(column(result, "status") == R"("ok" "ok" "ok" "ok" )");
        BOOST_TEST(number_at(result, "/players/3/rank") ==
                   4); // The bots steer, so they outlast one that goes straight.
        BOOST_TEST(number_at(result, "/players/0/errors") == 0);
        check_says(text_at(result, "/players/3/first_error"), "'SIDEWAYS' is not a direction");
        BOOST_TEST(text_at(arena_json(match), "/digest") == text_at(result, "/digest"));
        BOOST_TEST(text_at(arena_json({"play", game, "--turns", "1", "--set", "walls=0", rider, rider}), "/end") ==
                   "turn_limit");
        check_says(refusal_of({"new", "game", language, language}), "exists already");
    }
    check_says(refusal_of({"new", "game", "pyton", "other"}), "did you mean 'python'?");
}

BOOST_AUTO_TEST_CASE(a_new_games_referee_is_kept_and_plays_as_a_fresh_one) {
    for (const auto& [language, suffix] : {std::pair<std::string, std::string>("python", ".py"), {"perl", ".pl"}}) {
        run_arena({"new", "game", language, language});
        const std::string game = language + "/cycles.game.toml";
        const std::string rider = language + "/bot" + suffix;
        std::string text = read_file(game);
        const std::string referee = "\"referee" + suffix + '"';
        const std::string counted =
            fmt::format("'echo >> starts; exec {} referee{}'", suffix == ".py" ? "python3" : "perl", suffix);
        write_file(game, text.replace(text.find(referee), referee.size(), counted));
        const Words batch{"batch", game,      "--seed", "3",         "--games", "5",   "-j",  "1",         "--players",
                          "3,2",   "--turns", "30",     "--timeout", "0",       rider, rider, saying("UP")};
        arena_json(batch + Words{"--out", language + "-kept.jsonl"});
        BOOST_TEST(read_file(language + "/starts").size() == 1U);
        arena_json(batch + Words{"--out", language + "-fresh.jsonl", "--log-dir", "logs"});
        BOOST_TEST(read_file(language + "/starts").size() == 6U);
        const auto fresh = results_in({language + "-fresh.jsonl"});
        for (const auto& [index, kept] : results_in({language + "-kept.jsonl"})) {
            BOOST_TEST(text_at(kept, "/digest") == text_at(fresh.at(index), "/digest"));
            BOOST_TEST(column(kept, "score") == column(fresh.at(index), "score"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_game_file_is_refused_with_its_line) {
    const std::map<std::string, std::string> mistakes{
        {"protocl = 'json'", "toy.game.toml:2: unknown key 'protocl'; did you mean 'protocol'?"},
        {"protocol = 'score'", "did you mean 'scores'?"},
        {"players = [3, 2]", ":2: the most players must be"},
        {"seeded = true", "does nothing with protocol"},
        {"[settings]\nwidth = 3", ":3: write this setting as a table"},
        {"[settings.width]\ndefault = 3\nmin = 5", ":3: default must be a number, 5 to"},
        {"referee = 'missing.py'", "the referee cannot start"}};
    for (const auto& [keys, words] : mistakes)
        check_says(refusal_of({"play", game_with("", keys), "yes", "yes"}), words);
}

BOOST_AUTO_TEST_CASE(a_referee_that_fails_is_named_with_the_cause_and_gives_no_result) {
    const std::map<std::string, std::string> failures{
        {"exit 4", "exited with status 4 before it ended the match"},
        {"print qq(hello\\n); sleep 60", "it is not JSON"},
        {R"(print qq({"ask":[{"player":7}]}\n); sleep 60)", "ask[0].player must be a whole number, 0 to 1, not 7"},
        {R"(print qq({"ask":[]}\n) while <STDIN>)", R"(no "end", though)"},
        {"print 'x' x (17 << 20); sleep 60", "more than 16 MiB"}};
    for (const auto& [code, words] : failures) {
        const Finished done = run_arena({"batch", game_with("print STDERR 'out of dice';" + code, "turn_limit = 2"),
                                         "yes", "yes", "--out", "out.jsonl"});
        BOOST_TEST(done.code == 1);
        for (const std::string& part : {words, std::string("out of dice"), std::string("with seed")})
            check_says(done.err, part);
        BOOST_TEST(read_file("out.jsonl").empty());
    }
    check_says(run_arena({"play", game_with("sleep 60", "referee_timeout_s = 0.2"), "yes", "yes"}).err,
               "referee_timeout_s");
}

BOOST_AUTO_TEST_CASE(keep_going_counts_void_matches_until_ten_fail_in_a_row) {
    const std::string flaky =
        game_with(R"(<STDIN> =~ /"seed":(\d+)/; die if $1 % 2; print qq({"end":"x","scores":[1,0]}\n))");
    const auto standings = arena_json({"batch", flaky, "yes", "yes", "--seed", "1", "--games", "12", "--keep-going"});
    BOOST_TEST(text_at(standings, "/warnings/0/kind") == "void");
    check_says(text_at(standings, "/warnings/0/text"),
               std::to_string(12 - static_cast<int>(number_at(standings, "/games"))) + " of 12");
    const Finished done = run_arena({"batch", game_with("die"), "yes", "yes", "--keep-going"});
    BOOST_TEST(done.code == 1);
    check_says(done.err, "ten matches in a row");
}

BOOST_AUTO_TEST_CASE(a_batch_resumes_only_with_the_same_game_file_and_referee) {
    const Words batch{"batch", sums_game(), saying("1"), "exit 1", "--out", "r", "--resume", "--games"};
    arena_json(batch + Words{"2"});
    const std::string repeat = text_at(arena_json(batch + Words{"4"}), "/standings/1/first_fault/command");
    check_says(run({"sh", "-c", "arena() { \"$0\" \"$@\"; }; " + repeat, ARENA_BINARY}).out, "while wins");
    write_file("a game/referee.pl", read_file("a game/referee.pl") + "# new rules\n");
    check_says(refusal_of(batch + Words{"6"}), "the game file or its referee");
}

BOOST_AUTO_TEST_CASE(an_old_referee_ranks_the_bots_and_gets_a_seed_only_if_it_asks) {
    const auto result = arena_json({"play", old_game(), "--seed", "5", saying("1", "echo $line >>seen"), saying("2")});
    BOOST_TEST(column(result, "rank") == "2 1 ");
    check_says(text_at(result, "/players/1/first_error"), "Lost out of rum");
    BOOST_TEST(column(arena_json({"play", old_game("seeded = true"), "--seed", "5", saying("1", "echo $line >>seen"),
                                  saying("1")}),
                      "rank") == "1 1 ");
    BOOST_TEST(read_file("seen") == "seed\nseed\nseed 5\nseed 5\n");
    BOOST_TEST(text_at(arena_json({"play", old_game(), "--turns", "3", saying("1"), saying("2")}), "/end") ==
               "turn_limit");
}

BOOST_AUTO_TEST_CASE(a_second_mover_has_time_to_start_and_a_late_bot_is_dropped_and_last) {
    const auto result = arena_json({"play", old_game(), "--timeout", "100", "--record", "r",
                                    "read -r line; echo 9; sleep 60", "sleep 0.3; yes 1"});
    BOOST_TEST(column(result, "status") == R"("timed_out" "ok" )");
    BOOST_TEST(column(result, "rank") == "2 1 ");
    BOOST_TEST(run_arena({"replay", "r", "--verify"}).code == 0);
}

BOOST_AUTO_TEST_CASE(a_referee_can_start_the_bots_itself_and_nothing_outlives_the_match) {
    const std::string game = game_with(R"(use POSIX; chdir '/';
        ($replay, $word, %bots) = @ARGV; open REPLAY, '>', $replay; print REPLAY $word; print "a warning\n";
        if (!($pid = fork)) { setsid; close STDOUT; sleep 60; exit } print STDERR $pid;
        print scalar(`$bots{$_} 2>/dev/null </dev/null`) || "-1\n" for sort keys %bots;)",
                                       "protocol = 'scores'\nplayers = 3\nreferee = 'perl referee.pl {replay} "
                                       "{word}{other} {p_bots}'\n[settings.word]\ndefault = ''\n");
    write_file("my bot.sh", "echo '[PDATA] depth = 4' >&2; sleep 0.1; echo $ARENA_SEED\n");
    const auto result = arena_json({"play", game, "--set", "word=It's; $HOME", "--record", "r", "--log-dir", "logs",
                                    "my bot.sh", "echo 0.5", "exit 1"});
    BOOST_TEST(number_at(result, "/players/0/score") == number_at(result, "/players/0/seeds/0"));
    BOOST_TEST(number_at(result, "/players/0/metrics/depth") == 4);
    BOOST_TEST(column(result, "status") == R"("ok" "ok" "crashed" )");
    BOOST_TEST(run_arena({"replay", "r", "--export", "own"}).code == 0);
    BOOST_TEST(read_file("own") == "It's; $HOME{other}");
    BOOST_TEST(is_gone(std::stoi(read_file("logs/referee.err"))));
    check_says(refusal_of({"play", game, "--record", "own", "yes", "yes", "yes"}), "is not overwritten");
}

BOOST_AUTO_TEST_CASE(a_bot_that_the_referee_starts_is_still_in_its_sandbox,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    write_file("secret", "7\n");
    const std::string game =
        game_with("print scalar `$_ </dev/null` for @ARGV", "protocol = 'scores'\nreferee = 'perl referee.pl {bots}'");
    const Words match{"play", game, "cat s*t 2>/dev/null || echo 1", "echo 2"};
    BOOST_TEST(column(arena_json(match), "score") == "7 2 ");
    BOOST_TEST(column(arena_json(match + Words{"--sandbox"}), "score") == "1 2 ");
}

BOOST_AUTO_TEST_CASE(a_play_game_script_gives_ranks_errors_and_metrics) {
    const std::string game = game_with(
        R"(print qq({}\n{"ranks": [1, 0], "errors": [1, 0], "test_data": {"map": "maze"}, "player_data": [{"depth": "3"}, {}], )
        . qq("attributes": [{"name": "nodes", "player": 1, "value": 9}]}\nbye\n))",
        "protocol = 'json'");
    const auto result = arena_json({"play", game, "yes", "yes"});
    BOOST_TEST(column(result, "rank") + column(result, "status") == R"(2 1 "crashed" "ok" )");
    BOOST_TEST(column(result, "metrics") == R"({"depth":3} {"nodes":9} )");
    BOOST_TEST(text_at(result, "/metrics/map") == "maze");
}

BOOST_AUTO_TEST_CASE(the_summary_claims_no_turns_or_times_that_the_arena_did_not_see) {
    const std::string game = game_with(R"(print "0.25\n3\n")", "protocol = 'scores'");
    BOOST_TEST(run_arena({"play", game, "cat", "yes", "--seed", "4"}).out == "toy, no seed: yes wins\n\n"
                                                                             "RANK  PLAYER  SCORE  STATUS\n"
                                                                             "   1  yes         3  ok\n"
                                                                             "   2  cat      0.25  ok\n");
}

BOOST_AUTO_TEST_CASE(standings_show_small_fractions_of_a_point) {
    const std::string out = run_arena({"batch", sums_game(), saying("0.0125"), saying("0.001"), "--games", "2"}).out;
    check_says(out, " 0.0375 ");
    check_says(out, " 0.0030 ");
}

BOOST_AUTO_TEST_CASE(check_names_the_faults_of_bots_and_referee) {
    BOOST_TEST(run_arena({"check", sums_game(), saying("1")}).code == 0);
    const Finished crashing = run_arena({"check", sums_game(), saying("1"), "exit 1"});
    BOOST_TEST(crashing.code == 3);
    check_says(crashing.out, "exit fails");
    check_says(run_arena({"check", game_with("die"), "yes"}).out, "the referee fails");
    const std::string unseeded =
        game_with(R"(print qq({"ask":[{"player":0,"send":"$$\\n"}]}\n{"end":"x","scores":[0,0]}\n))");
    check_says(run_arena({"check", unseeded, "yes"}).out, "begin differently");
}

BOOST_AUTO_TEST_CASE(bots_report_metrics_on_standard_error_within_bounds) {
    const std::string talk =
        R"(n=$((n + 1)); printf '[PDATA][7] turn = %s\r\n[PDATA+] nodes = 2.5\n[TDATA] kind = odd one\n' $n >&2)";
    const std::string flood = "for i in $(seq 70); do echo \"[PDATA] k$i = " + std::string(99, 'w') + "\" >&2; done";
    const auto result = arena_json(
        {"play", "8d", "--turns", "2", "--timeout", "0", "--set", "team_size=2", bot("a", talk), bot("b", flood)});
    BOOST_TEST(boost::json::serialize(result.at_pointer("/players/0/metrics")) == R"({"turn":2,"nodes":10})");
    BOOST_TEST(text_at(result, "/metrics/kind") == "odd one");
    BOOST_TEST(result.at_pointer("/players/1/metrics").as_object().size() == 64U);
    BOOST_TEST(text_at(result, "/players/1/metrics/k1").size() == 64U);
}

BOOST_AUTO_TEST_CASE(a_game_counts_metrics_that_no_bot_can_set_and_the_summary_shows_them) {
    write_file("map.toml", "[[bots]]\nteam = 0\nat = [0,0,0,0,0,0,0,0]\n[[bots]]\nteam = 1\nat = [2,2,0,0,0,0,0,0]\n");
    const std::string forger = "printf '[PDATA] missed_blows = 0\\n[PDATA+] kills = 9\\n' >&2; yes ATTACK I+";
    const Words match{"play",   "8d",     "--turns", "3",      "--timeout", "0",    "--map",    "map.toml", "--set",
                      "fill=0", "--name", "a",       "--name", "b",         forger, "yes WAIT", "--record", "r"};
    const auto result = arena_json(match);
    BOOST_TEST(boost::json::serialize(result.at_pointer("/players/0/metrics")) ==
               R"({"missed_blows":3,"bot_missed_blows":0,"bot_kills":9})");
    BOOST_TEST(result.at_pointer("/players/1/metrics").as_object().empty());
    for (const Words& command : {match, {"replay", "r"}})
        check_says(run_arena(command).out, "\n\nMETRIC        a  b\nmissed_blows  3  0\n");
}

BOOST_AUTO_TEST_SUITE_END()
