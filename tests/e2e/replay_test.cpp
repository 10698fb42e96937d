#include "tests/harness/play.hpp"
#include "tests/harness/sandbox.hpp"

#include <fmt/ranges.h>

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

#include <csignal>
#include <regex>
#include <set>
#include <sstream>

using namespace testing;
namespace fs = std::filesystem;

namespace {

using Json = boost::json::value;

/// Plays with a replay in match.replay and logs in logs/.
Json record(const Words& arguments) {
    return arena_json(Words{"play", "--seed", "3", "--record", "match.replay", "--log-dir", "logs"} + arguments);
}

Json record_duel(const std::string& bot) {
    return record({"8d", bot, "@walker", "--turns", "20", "--set", "team_size=1", "--timeout", "0"});
}

Finished replay(const Words& flags) { return run_arena(Words{"replay", "match.replay"} + flags); }

std::vector<Json> json_lines(const std::string& text) {
    std::vector<Json> values;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) values.push_back(boost::json::parse(line));
    return values;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay_command, Scratch)

BOOST_AUTO_TEST_CASE(a_replay_gives_the_result_and_the_summary_with_no_bot_and_no_map_at_hand) {
    Words rows(40, std::string(40, '_'));
    rows[0].replace(0, 5, "0PW1W");
    write_file("map.txt", fmt::to_string(fmt::join(rows, "\n")));
    write_file("bot.sh", "yes 'Move(direction=1:0)'\n");
    const Json live = record({"botwar", "bot.sh", "bot.sh", "--map", "map.txt", "--turns", "9", "--timeout", "0"});
    fs::remove("map.txt");
    fs::remove("bot.sh");
    BOOST_TEST((arena_json({"replay", "match.replay"}) == live));
    BOOST_TEST(replay({"--verify"}).out ==
               "Verified: 9 turns give the digest " + text_at(live, "/digest") + " again.\n");
    const Finished summary = replay({});
    BOOST_TEST(contains(summary.out, "seed 3: bot wins after 9 turns (turn limit)"), summary.out);
    BOOST_TEST(summary.err == "");
}

BOOST_AUTO_TEST_CASE(each_seat_is_fed_what_its_log_holds_also_if_it_was_late_or_crashed) {
    const std::map<std::string, std::string> answers{
        {"8d", R"(PLACE\377 I+)"}, {"botwar", R"(Spawn(direction=1:0,name=\377))"}, {"halite", ""}};
    for (const auto& [game, answer] : answers) {
        BOOST_TEST_INFO_SCOPE(game);
        const std::string steady = "yes \"$(printf '" + answer + "')\"";
        // They read nothing, so one script serves every game. Whatever the machine's load adds must replay as well.
        const std::string late = steady + " | head -n 4; sleep 0.5; " + steady;
        const std::string crashing = steady + " | head -n 6; exit 1";
        const Json live = record(Words{game, late, crashing, steady, steady, "--turns", "30", "--timeout", "150"} +
                                 (game == "8d" ? Words{"--set", "team_size=1"} : Words{}));
        BOOST_TEST(number_at(live, "/players/0/skips") > 0);
        BOOST_TEST(text_at(live, "/players/1/status") == "crashed");
        BOOST_TEST((arena_json({"replay", "match.replay", "--verify"}) == live));
        int seats = 0;
        for (const fs::path& log : fs::directory_iterator("logs")) {
            if (log.extension() != ".in") continue;
            BOOST_TEST((replay({"--feed", log.filename().string().substr(0, 1)}).out == read_file(log)), log);
            ++seats;
        }
        BOOST_TEST(seats == 4);
        fs::remove_all("logs");
    }
}

BOOST_AUTO_TEST_CASE(a_feed_and_the_seed_that_it_names_make_a_bot_answer_as_it_did) {
    record_duel("@hunter");
    const Finished feed = replay({"--feed", "1"});
    const std::size_t start = feed.err.find("ARENA_SEED=");
    const std::string seed = feed.err.substr(start, feed.err.find('\n') - start);
    BOOST_TEST(run({"env", seed, ARENA_BINARY, "bot", "8d", "walker"}, feed.out).out == read_file("logs/1-walker.out"));
    BOOST_TEST(contains(feed.err, " ARENA_SETTING_RULES=original"), feed.err);
    BOOST_TEST(contains(refusal_of({"replay", "match.replay", "--feed", "2"}), "Valid: 0 (hunter), 1 (walker)"));
}

BOOST_AUTO_TEST_CASE(events_are_those_of_the_log_as_json_lines) {
    record({"8d", "@hunter", "@builder", "--turns", "200", "--timeout", "0"});
    std::string log;
    for (const Json& event : json_lines(replay({"--events"}).out)) {
        log += fmt::format("turn {} seat {} {}: {}\n", number_at(event, "/turn"), number_at(event, "/seat"),
                           text_at(event, "/kind"), text_at(event, "/text"));
        BOOST_TEST(text_at(event, "/player") == (number_at(event, "/seat") < 4 ? "hunter" : "builder"));
        if (text_at(event, "/kind") == "hit") BOOST_TEST(number_at(event, "/damage") > 0);
        if (text_at(event, "/kind") == "move")
            BOOST_TEST((event.at("at").as_array().size() == 8 && event.at("at") != event.at("to")));
    }
    BOOST_TEST(contains(log, " hit: "));
    BOOST_TEST(log == read_file("logs/events.log"));
}

BOOST_AUTO_TEST_CASE(diff_shows_the_first_answer_that_is_not_the_recorded_one) {
    record_duel(mock_bot());
    const Finished same = replay({"--diff", "1", "@walker"});
    BOOST_TEST(same.code == 0);
    BOOST_TEST(same.out == "All 20 answers are the same.\n");

    const Finished other = replay({"--diff", "0", "yes WAIT | head -n 6; yes 'LOOK I+'"});
    BOOST_TEST(other.code == 3);
    for (const char* part : {"Turn 7: the answers differ", "    HEALTH=", "Recorded: WAIT\n", "Now:      LOOK I+\n"})
        BOOST_TEST(contains(other.out, part), other.out);
    BOOST_TEST(contains(replay({"--diff", "0", mock_bot("--exit 3")}).out, "last words"));
    BOOST_TEST(contains(replay({"--diff", "0", "sleep 60", "--timeout", "50"}).out, "no answer in 50 ms"));
    BOOST_TEST(contains(refusal_of({"replay", "match.replay", "--diff", "0", "./missing"}), "missing"));
}

BOOST_AUTO_TEST_CASE(diff_can_go_on_and_count_the_differences) {
    record_duel(mock_bot());
    const std::string twice = "yes WAIT | head -n 6; echo LOOK I+; echo WAIT; echo; ";
    const Finished done = replay({"--diff", "0", twice + "yes WAIT", "--all"});
    BOOST_TEST(done.code == 3);
    BOOST_TEST(done.out.ends_with("Now:      LOOK I+\nTurn 9: WAIT  ->  (an empty line)\n"
                                  "2 of 20 answers differ, in 2 turns. The last is in turn 9.\n"),
               done.out);
    const std::string ended = replay({"--diff", "0", twice + "exit", "--all"}).out;
    for (const char* part : {"Turn 10: no answer: its output ended", "3 of 10 answers", "later turns are not compared"})
        BOOST_TEST(contains(ended, part), ended);
    BOOST_TEST(replay({"--diff", "0", mock_bot(), "--all"}).out == "All 20 answers are the same.\n");
}

BOOST_AUTO_TEST_CASE(what_a_bot_logs_before_an_answer_is_recorded_with_that_turn_and_its_time) {
    write_file("bot.pl", R"($| = 1; while (<STDIN>) { next if !/^HEALTH=/; ++$n;
        print STDERR "thought $n\r\n" if $n % 2; select undef, undef, undef, 0.05 if $n == 4; print "WAIT\n" }
        print STDERR "bye \e\377")");
    record({"8d", "bot.pl", "--turns", "600", "--set", "team_size=1", "--timeout", "0", "--exit-timeout", "9000"});
    const std::string log = replay({"--log", "0"}).out;
    std::string expected;
    for (int turn = 1; turn <= 600; ++turn)
        expected += fmt::format(fmt::runtime(turn % 2 == 1 ? "turn {0}: thought {0}\n" : "turn {0}\n"), turn);
    BOOST_TEST(std::regex_replace(log, std::regex(R"( \([0-9.]+ ms\))"), "") == expected + "end: bye \\x1b\uFFFD\n");
    BOOST_TEST(std::stod(log.substr(log.find("turn 4 (") + 8)) >= 50);
}

BOOST_AUTO_TEST_CASE(no_stderr_leaves_every_trace_of_it_out_of_a_replay) {
    const std::string bot = "printf '[PDATA] a = %s\\n[TDATA] b = %s\\n' $HUSH $HUSH >&2; echo WAIT; exit 1";
    const auto recorded = [&](const std::string& command, const Words& flags) {
        fs::remove_all("r");
        const Finished done = run(Words{"env", "HUSH=secret", ARENA_BINARY, command, "8d", bot, "@walker", "--turns",
                                        "3", "--record", "r", "--json"} +
                                  flags);
        BOOST_TEST(done.code == 0, done.err);
        const std::string file = fs::is_directory("r") ? fs::directory_iterator("r")->path() : "r";
        BOOST_TEST(run_arena({"replay", file, "--verify"}).code == 0);
        return run({"zstdcat", file}).out;
    };
    BOOST_TEST(contains(recorded("play", {}), "secret"));
    BOOST_TEST(!contains(recorded("batch", {"--no-stderr", "--games", "2"}), "secret"));
    const std::string text = recorded("play", {"--no-stderr"});
    BOOST_TEST((!contains(text, "secret") && contains(text, "while it owed an answer")), text);
    const Finished log = run_arena({"replay", "r", "--log", "0"});
    BOOST_TEST((contains(log.err, "holds no standard error") && log.out.starts_with("turn 1 (")), log.out << log.err);
    BOOST_TEST(contains(refusal_of({"play", "8d", "@walker", "--no-stderr"}), "--record"));
}

BOOST_AUTO_TEST_CASE(diff_holds_a_bot_to_a_memory_cap) {
    record_duel(mock_bot());
    const Finished done = replay({"--diff", "0", "perl -e '$x = 1 x (shift() << 20); sleep 600' 64", "--memory", "16"});
    BOOST_TEST(done.code == 3);
    BOOST_TEST(contains(done.out, "used more than 16 MB of memory"), done.out);
    BOOST_TEST(contains(refusal_of({"replay", "match.replay", "--sandbox"}), "--diff"));
}

BOOST_AUTO_TEST_CASE(diff_runs_a_bot_in_a_sandbox, *boost::unit_test::precondition(sandbox_can_be_had)) {
    record_duel(mock_bot());
    write_file("data/answer", "WAIT\n");
    write_file("bot/run", "#!/bin/sh\nyes $(cat " + fs::absolute("data/answer").string() + ")\n", true);
    BOOST_TEST(replay({"--diff", "0", "bot"}).code == 0);
    BOOST_TEST(replay({"--diff", "0", "bot", "--sandbox"}).code == 3);
    BOOST_TEST(replay({"--diff", "0", "bot", "--sandbox", "--sandbox-read", "data"}).code == 0);
}

BOOST_AUTO_TEST_CASE(diff_tells_whether_a_crash_is_mended) {
    record_duel(mock_bot("--exit 5"));
    const std::string verdict = "All 4 answers are the same.\nTurn 5: the seat gave no answer in time.\n  Now: ";
    BOOST_TEST(replay({"--diff", "0", mock_bot()}).out == verdict + "WAIT\n");
    const std::string unmended = replay({"--diff", "0", mock_bot("--exit 5")}).out;
    BOOST_TEST(unmended.starts_with(verdict + "no answer: its output ended"), unmended);
    BOOST_TEST(contains(unmended, "last words"));
}

BOOST_AUTO_TEST_CASE(a_match_that_is_killed_leaves_the_turns_that_it_played) {
    for (const int signal : {SIGKILL, SIGTERM}) {
        fs::remove("match.replay");
        Running match({ARENA_BINARY, "play", "8d", mock_bot("--hold 8"), "@walker", "--set", "team_size=1", "--seed",
                       "3", "--timeout", "0", "--record", "match.replay"});
        BOOST_REQUIRE(eventually([] { return contains(replay({}).out, "after 7 turns (cut off)"); }));
        kill(match.pid(), signal);
        BOOST_TEST(match.wait().code == 128 + signal);
        BOOST_TEST(number_at(arena_json({"replay", "match.replay"}), "/turns") == 7);
    }
}

BOOST_AUTO_TEST_CASE(a_batch_keeps_the_replays_that_it_is_told_to_and_names_them) {
    // It waits, which loses to the hunter and draws with a bot that crashes, or beats it.
    const Words batch{"batch",     "8d", mock_bot(), "@hunter", mock_bot("--exit 2"), "--games", "6", "--seed", "1",
                      "--timeout", "0",  "--set",    "side=2"};
    for (const std::string keep : {"all", "faults", "losses"}) {
        BOOST_TEST_INFO_SCOPE(keep);
        arena_json(batch + Words{"--name", "first", "--record", keep, "--keep", keep, "--out", keep + ".jsonl"});
        const std::vector<Json> results = json_lines(read_file(keep + ".jsonl"));
        std::set<fs::path> named;
        for (const Json& result : results) {
            bool wanted = keep == "all";
            for (const Json& player : result.at("players").as_array())
                wanted |= keep == "faults" ? player.at("status") != "ok"
                                           : player.at("name") == "first" && player.at("rank") != 1;
            BOOST_TEST(result.as_object().contains("replay") == wanted);
            if (!wanted) continue;
            named.insert(text_at(result, "/replay"));
            BOOST_TEST(text_at(arena_json({"replay", text_at(result, "/replay"), "--verify"}), "/digest") ==
                       text_at(result, "/digest"));
        }
        BOOST_TEST(!named.empty());
        BOOST_TEST((named.size() == results.size()) == (keep == "all"));
        BOOST_TEST((named == std::set<fs::path>(fs::directory_iterator(keep), {})));
    }
}

BOOST_AUTO_TEST_SUITE_END()
