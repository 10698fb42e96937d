#include "tests/e2e/batches.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <csignal>
#include <sstream>

using namespace testing;

namespace {

/// Its matches stall once four are in the file, until there is a file called "release".
Words stalling_duel() {
    const std::string stall = "until [ -e release ] || [ $(wc -l <out.jsonl) -lt 4 ]; do sleep 0.02; done";
    return short_matches + to_file + Words{bot("a", stall), bot("b"), "--games", "10", "--seed", "1", "-j", "1"};
}

std::size_t lines_in_file() { return occurrences(read_file("out.jsonl"), "\n"); }

std::string matches_in(const Words& paths) {
    std::string text;
    for (const auto& [index, result] : results_in(paths))
        text += fmt::format("{} {} {} {}\n", index, number_at(result, "/seed"), text_at(result, "/players/0/name"),
                            text_at(result, "/digest"));
    return text;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(batch, Scratch)

BOOST_AUTO_TEST_CASE(jobs_and_shards_do_not_change_the_matches) {
    const Words league = duel(12) + Words{bot("c"), "--seed", "5"};
    arena_json(league + Words{"-j", "1", "--out", "one"});
    arena_json(league + Words{"-j", "4", "--out", "four"});
    arena_json(league + Words{"--shard", "1/2", "--out", "first"});
    arena_json(league + Words{"--shard", "2/2", "--out", "second"});
    BOOST_TEST(matches_in({"one"}) == matches_in({"four"}));
    BOOST_TEST(matches_in({"one"}) == matches_in({"first", "second"}));
    BOOST_TEST(number_at(arena_json({"report", "second", "first", "one"}), "/games") == 12);
}

BOOST_AUTO_TEST_CASE(batch_and_report_print_the_same) {
    const Words league = duel(6) + Words{bot("quitter", "exit 3")} + to_file;
    for (const Words& format : {Words{}, Words{"--json"}, Words{"--csv"}}) {
        std::filesystem::remove("out.jsonl");
        const std::string printed = run_arena(league + format).out;
        check_says(printed, "quitter");
        BOOST_TEST(printed == run_arena(Words{"report", "out.jsonl"} + format).out);
    }
}

BOOST_AUTO_TEST_CASE(a_file_has_one_writer_and_is_resumed_after_a_kill) {
    const Words command = stalling_duel();
    Running first(Words{ARENA_BINARY} + command);
    BOOST_TEST_REQUIRE(eventually([] { return lines_in_file() == 4; }));
    check_says(refusal_of(command + Words{"--resume"}), "another batch is writing");
    kill(first.pid(), SIGKILL);
    first.wait();
    write_file("release", "");
    const std::string before = read_file("out.jsonl");
    BOOST_TEST(number_at(arena_json(command + Words{"--resume"}), "/games") == 10);
    BOOST_TEST(read_file("out.jsonl").starts_with(before));
    std::filesystem::rename("out.jsonl", "resumed");
    arena_json(command);
    BOOST_TEST(matches_in({"resumed"}) == matches_in({"out.jsonl"}));
}

BOOST_AUTO_TEST_CASE(a_torn_last_line_is_passed_over_and_a_damaged_one_is_an_error) {
    arena_json(duel(4) + to_file);
    const std::string whole = read_file("out.jsonl");
    write_file("out.jsonl", whole.substr(0, whole.size() - 30));
    const Finished report = run_arena({"report", "out.jsonl"});
    check_says(report.out, "3 matches");
    check_says(report.err, "line 4 is torn");
    check_says(run_arena(duel(6) + to_file + Words{"--resume"}).err, "line 4 is torn");
    BOOST_TEST(results_in({"out.jsonl"}).size() == 6U);

    const std::string damaged = std::string(whole).erase(whole.find('\n') + 1, 5);
    write_file("out.jsonl", damaged);
    check_says(refusal_of({"report", "out.jsonl"}), "line 2");
    check_says(refusal_of(duel(4) + to_file + Words{"--resume"}), "line 2");
    BOOST_TEST(read_file("out.jsonl") == damaged);
}

BOOST_AUTO_TEST_CASE(another_batch_is_refused_and_the_file_is_left_alone) {
    arena_json(duel(2) + to_file + Words{"--seed", "1"});
    const std::string before = read_file("out.jsonl");
    check_says(refusal_of(duel(2) + to_file), "--resume");
    const Words resume = duel(4) + to_file + Words{"--resume"};
    const std::map<std::string, Words> changes{{"side", {"--set", "side=7"}},   {"patience", {"--patience", "9"}},
                                               {"schedule", {"--gauntlet"}},    {"seed", {"--seed", "2"}},
                                               {"players", {"--players", "4"}}, {"more or fewer", {bot("c")}}};
    for (const auto& [cause, flags] : changes) check_says(refusal_of(resume + flags), cause);
    bot("b", "true");
    check_says(refusal_of(resume), "the program of b has changed");
    BOOST_TEST(read_file("out.jsonl") == before);
}

BOOST_AUTO_TEST_CASE(a_full_disk_stops_the_batch_and_leaves_whole_lines) {
    const Finished full =
        run(Words{"sh", "-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh", ARENA_BINARY} + duel(20) + to_file);
    BOOST_TEST(full.code != 0);
    check_says(full.err, "out.jsonl");
    BOOST_TEST(read_file("out.jsonl").ends_with('\n'));
    BOOST_TEST(number_at(arena_json(duel(20) + to_file + Words{"--resume"}), "/games") == 20);
}

BOOST_AUTO_TEST_CASE(a_bot_that_cannot_be_built_forfeits_only_with_keep_going) {
    write_file("broken/build", "#!/bin/sh\nexit 1\n", true);
    write_file("broken/run", "#!/bin/sh\n", true);
    const Words league = duel(6) + Words{"broken"};
    BOOST_TEST(run_arena(league).code != 0);
    const auto standings = arena_json(league + Words{"--keep-going"});
    BOOST_TEST(text_at(standings, "/standings/2/name") == "broken");
    BOOST_TEST(number_at(standings, "/standings/2/faults") == 4);
}

BOOST_AUTO_TEST_CASE(keep_chooses_whose_logs_stay) {
    const Words league =
        short_matches + Words{bot("x", "exit 3"), bot("a"), bot("y", "exit 3"), bot("b"), "--games", "12"};
    for (const auto& [keep, kept] : {std::pair("all", 12), {"faults", 10}}) BOOST_TEST_CONTEXT(keep) {
            arena_json(league + Words{"--keep", keep, "--log-dir", keep});
            BOOST_TEST(std::distance(std::filesystem::directory_iterator(keep), {}) == kept);
        }
    arena_json(short_matches + Words{"x.sh", "a.sh", "b.sh", "--games", "6", "--keep", "losses", "--log-dir", "lost"});
    BOOST_TEST(std::distance(std::filesystem::directory_iterator("lost"), {}) == 4);
}

BOOST_AUTO_TEST_CASE(gates_decide_the_exit_status) {
    const Words winning = short_matches + Words{bot("a"), bot("quitter", "exit 3")};
    const Words losing = short_matches + Words{"quitter.sh", "a.sh"};
    BOOST_TEST(run_arena(winning + Words{"--games", "2", "--min-win-rate", "1"}).code == 0);
    BOOST_TEST(run_arena(losing + Words{"--games", "2", "--min-win-rate", "0.1"}).code == 3);
    BOOST_TEST(run_arena(winning + to_file + Words{"--sprt", "0,200"}).code == 0);
    BOOST_TEST(run_arena({"report", "out.jsonl", "--sprt", "0,200"}).code == 0);
    BOOST_TEST(run_arena(losing + Words{"--sprt", "0,200"}).code == 3);
    const Finished undecided = run_arena(winning + Words{"--games", "2", "--sprt", "0,200"});
    BOOST_TEST(undecided.code == 3);
    check_says(undecided.out, "undecided");
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_csv_and_on_a_terminal) {
    write_file("out.jsonl", R"({"format":1,"game":"8d","seed":1,"index":0,"players":[)"
                            R"({"name":"=1+1","rank":1,"score":1,"status":"ok"},)"
                            R"({"name":"a,\"b\"\n\u001b[2J","rank":2,"score":0,"status":"crashed"}]})");
    const std::string csv = run_arena({"report", "--csv", "out.jsonl"}).out;
    check_says(csv, "\n\"'=1+1\",1,1,0,0,");
    check_says(csv, "\n\"a,\"\"b\"\"");
    BOOST_TEST(occurrences(csv, "\n") == 3U);
    BOOST_TEST(!contains(csv + run_arena({"report", "out.jsonl"}).out, "\x1b"));
}

BOOST_AUTO_TEST_CASE(the_command_of_a_fault_plays_the_same_match) {
    write_file("it's a map.toml", "side = 4\n[[bots]]\nteam = 0\nat = [1,1,0,0,0,0,0,0]\n"
                                  "[[bots]]\nteam = 1\nat = [3,1,0,0,0,0,0,0]\n");
    const std::string quitter = "read -r line; exit 3 # it's \"$HOME\"";
    for (const Words& game :
         {Words{"8d", "@hunter", "--set", "side=3"}, Words{"8d", "@hunter", "--map", "it's a map.toml"},
          Words{"botwar", "@forager", "--set", "beasts_move=false"}}) {
        std::filesystem::remove("out.jsonl");
        const auto standings = arena_json(Words{"batch"} + game + to_file +
                                          Words{quitter, "--games", "2", "--turns", "9", "--timeout", "30000"});
        const std::string command = text_at(standings, "/standings/1/first_fault/command");
        const Finished again = run({"sh", "-c", "arena() { \"$0\" \"$@\" --json; }; " + command, ARENA_BINARY});
        BOOST_TEST_REQUIRE(again.code == 0, command << ": " << again.err);
        const auto first = results_in({"out.jsonl"}).at(0);
        for (const char* key : {"digest", "limits", "settings"})
            BOOST_TEST((boost::json::parse(again.out).at(key) == first.at(key)), key << " of " << command);
    }
}

BOOST_AUTO_TEST_CASE(progress_shows_how_a_sequential_test_stands_once) {
    for (const auto& [script, text] :
         {std::pair{R"(exec "$@")", "SPRT after 2 pairs: LLR"}, {R"(exec "$@" >table)", "a minute, LLR"}}) {
        Terminal terminal(Words{"sh", "-c", script, "sh", ARENA_BINARY} + stalling_duel() + Words{"--sprt", "0,10"});
        BOOST_TEST_REQUIRE(terminal.shows("a minute"), terminal.screen());
        BOOST_TEST_REQUIRE(terminal.shows(text), terminal.screen());
        BOOST_TEST(eventually([&] { return occurrences(terminal.screen(), "LLR") == 1; }), terminal.screen());
        terminal.press("\x03");
        BOOST_TEST(terminal.exit_code() == 130);
        std::filesystem::remove("out.jsonl");
    }
}

BOOST_AUTO_TEST_CASE(progress_fits_the_window_and_ctrl_c_leaves_the_standings) {
    Terminal terminal(Words{ARENA_BINARY} + stalling_duel());
    BOOST_TEST_REQUIRE(terminal.shows("4 of 10 matches"));
    BOOST_TEST(terminal.shows("0-4-0"));
    terminal.resize(44, 24);
    BOOST_TEST(
        eventually([&] { return contains(terminal.screen(), " left") && !contains(terminal.screen(), "INTERVAL"); }));
    terminal.resize(80, 24);
    terminal.press("\x03");
    BOOST_TEST(terminal.exit_code() == 130);
    check_says(terminal.screen(), "stopped after 4 of 10 matches");
    BOOST_TEST(occurrences(terminal.screen(), "W-D-L") == 1U);
    BOOST_TEST(terminal.is_restored());
}

BOOST_AUTO_TEST_CASE(a_batch_whose_output_is_redirected_or_in_the_background_shows_a_bar) {
    for (const char* script : {R"(exec "$@" >standings)", R"(set -m; "$@" & wait)"}) {
        Terminal terminal(Words{"bash", "-c", script, "-"} + Words{ARENA_BINARY} + short_matches +
                          Words{"--games", "2", bot("a"), bot("slow", "sleep 0.3")});
        BOOST_TEST(terminal.exit_code() == 0);
        check_says(terminal.output(), "of 2 matches, ");
        BOOST_TEST(!contains(terminal.output(), "Under way"));
    }
}

BOOST_AUTO_TEST_CASE(the_standings_of_a_large_league_fit_80_columns) {
    Words league = short_matches + Words{"--games", "30"};
    for (int number = 0; number < 30; ++number) league.push_back(bot(fmt::format("league-bot-{}", number)));
    std::istringstream printed(run_arena(league).out);
    std::size_t widest = 0;
    for (std::string line; std::getline(printed, line);) widest = std::max(widest, line.size());
    BOOST_TEST((widest > 60 && widest <= 80), widest << " columns");
}

BOOST_AUTO_TEST_SUITE_END()
