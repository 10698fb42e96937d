// What a batch says is true, or comes with a warning.

#include "tests/e2e/batches.hpp"

#include <fmt/format.h>

using namespace testing;

namespace {

std::string warnings_of(const Words& command) {
    const auto standings = arena_json(command);
    std::string kinds;
    for (const auto& warning : standings.at("warnings").as_array()) kinds += text_at(warning, "/kind") + ' ';
    return kinds;
}

std::string result_line(int index, const std::string& winner, const std::string& loser, const std::string& more = {}) {
    return fmt::format(
        R"({{"format":1,"game":"8d","seed":{0},"index":{0},"turns":10,"players":[)"
        R"({{"name":"{1}","rank":1,"score":0,"status":"ok"{3}}},{{"name":"{2}","rank":2,"score":0,"status":"ok"}}]}})"
        "\n",
        index, winner, loser, more);
}

const Words small_halite{"halite", "--turns", "3", "--set", "width=8", "--set", "height=8", "--seed", "1"};

} // namespace

BOOST_FIXTURE_TEST_SUITE(verdicts, Scratch)

BOOST_AUTO_TEST_CASE(a_first_bot_that_always_faults_passes_no_gate) {
    for (const std::string& first : {std::string("exit 1"), bot("later", "[ $n ] && exit 1; n=1")})
        for (const Words& gate : {Words{"--min-win-rate", "0"}, Words{"--sprt=-200,0"}}) {
            const Finished done = run_arena(short_matches + gate + Words{"--games", "20", first, first});
            BOOST_TEST(done.code == 3);
            check_says(done.err, "passes no gate");
        }
}

BOOST_AUTO_TEST_CASE(the_fault_rate_of_any_bot_is_a_gate_of_batch_and_report) {
    BOOST_TEST(warnings_of(short_matches + to_file + Words{bot("a"), "exit 1", "--games", "2"}) == "faults ");
    BOOST_TEST(run_arena({"report", "out.jsonl", "--max-fault-rate", "0.9"}).code == 3);
    BOOST_TEST(run_arena(short_matches + Words{"a.sh", "exit 1", "--games", "2", "--max-fault-rate", "0.9"}).code == 3);
    BOOST_TEST(run_arena(duel(2) + Words{"--max-fault-rate", "0"}).code == 0);
}

BOOST_AUTO_TEST_CASE(a_bot_that_never_played_wins_nothing) {
    const auto standings =
        arena_json(Words{"batch"} + small_halite + to_file + Words{"exit 1", "exit 2", "yes ''", "--games", "6"});
    BOOST_TEST(text_at(standings, "/standings/0/name") == "yes");
    for (const char* row : {"/standings/1", "/standings/2"}) {
        BOOST_TEST(number_at(standings.at_pointer(row), "/losses") == 4);
        BOOST_TEST(standings.at_pointer(row).at("against").as_array().size() == 1U);
    }
    const Words dead = Words{"play"} + small_halite + Words{"exit 1", "exit 2"};
    check_says(run_arena(dead).out, "no bot played");
    const auto result = arena_json(dead);
    BOOST_TEST(number_at(result, "/players/0/rank") + number_at(result, "/players/1/rank") == 3);
}

BOOST_AUTO_TEST_CASE(keep_going_stops_waiting_for_a_bot_that_hangs_at_its_start) {
    const Words limits{"--timeout", "300", "--startup-timeout", "300", "--games", "40", "-j", "1", "--keep-going"};
    arena_json(Words{"batch"} + small_halite + limits + Words{"echo >>starts; sleep 60", "yes ''"});
    // It gets new chances, ever further apart, since the machine may only have been busy.
    BOOST_TEST((read_file("starts").size() > 3 && read_file("starts").size() <= 10));
}

BOOST_AUTO_TEST_CASE(a_report_warns_of_what_it_mixes_or_lacks) {
    const Words seeded = duel(12) + Words{"--seed", "1"};
    for (const std::string shard : {"1", "2", "3"})
        BOOST_TEST(warnings_of(seeded + Words{"--shard", shard + "/3", "--out", shard}) == "");
    BOOST_TEST(warnings_of({"report", "1", "2", "3", "1"}) == "");
    BOOST_TEST(warnings_of({"report", "1", "2"}) == "missing ");
    check_says(run_arena({"report", "--csv", "2", "3"}).err, "beginning with index 0");

    arena_json(duel(2) + Words{"--patience", "9", "--out", "patient"});
    check_says(run_arena({"report", "1", "2", "3", "patient"}).out, "limits.patience (5, 9)");
    arena_json(short_matches + Words{"sh a.sh --depth 7", "b.sh", "--games", "2", "--out", "deeper"});
    BOOST_TEST(warnings_of({"report", "1", "2", "3", "deeper"}) == "versions ");
    arena_json(short_matches + Words{bot("a", "true"), "b.sh", "--games", "2", "--out", "edited"});
    BOOST_TEST(warnings_of({"report", "1", "2", "3", "edited"}) == "versions ");

    write_file("apart", result_line(0, "a", "b") + result_line(1, "c", "d"));
    BOOST_TEST(warnings_of({"report", "apart"}) == "unlinked ");
    write_file("late", result_line(0, "a", "b", R"(,"skips":9)"));
    BOOST_TEST(warnings_of({"report", "late"}) == "late ");
}

BOOST_AUTO_TEST_CASE(a_setting_that_the_seed_settles_is_no_warning) {
    const Words batch{"batch", "halite", "--turns", "1", "--games", "6", "yes ''", "yes ' '"};
    for (const char* seed : {"1", "2"}) arena_json(batch + Words{"--seed", seed, "--out", seed});
    BOOST_TEST(warnings_of({"report", "1", "2"}) == "");
    arena_json(batch + Words{"--set", "width=32", "--out", "fixed"});
    BOOST_TEST(warnings_of({"report", "1", "2", "fixed"}) == "settings ");
}

BOOST_AUTO_TEST_CASE(the_command_of_a_fault_sends_the_same_and_plays_a_forfeit) {
    const auto again = [](const Words& bots) {
        const auto standings =
            arena_json(Words{"batch", "halite", "--seed", "1", "--games", "1", "--keep-going"} + bots);
        return run({"sh", "-c", "arena() { \"$0\" \"$@\"; }; " + text_at(standings, "/standings/1/first_fault/command"),
                    ARENA_BINARY});
    };
    again({"head -n 1 >>seen; exit 1", "yes ''"});
    const std::string seen = read_file("seen");
    BOOST_TEST(occurrences(seen, seen.substr(0, seen.find('\n'))) == 2U);
    check_says(again({"./missing", "yes ''"}).out, "yes wins");
}

BOOST_AUTO_TEST_CASE(a_bot_given_twice_and_names_that_say_nothing_are_explained) {
    bot("v1/bot");
    bot("v2/bot");
    const Words bots{"cd v1 && sh bot.sh", "cd v2 && sh bot.sh"};
    check_says(run_arena(short_matches + bots + Words{"--games", "2"}).out, "cd-2  is cd v2 && sh bot.sh");
    check_says(run_arena(Words{"play", "8d", "--turns", "1"} + bots).out, "is cd v1 && sh bot.sh");
    check_says(run_arena(duel(4) + Words{"./a.sh", "--gauntlet"}).err, "is given twice");
}

BOOST_AUTO_TEST_CASE(a_file_or_folder_takes_arguments_as_it_is) {
    const std::string code =
        "exit 1 if $ARGV[0] ne '--fast'; $| = 1; while (<STDIN>) { print qq(WAIT\\n) if /^HEALTH/ }";
    write_file("mybot", "#!/usr/bin/perl\n" + code, true);
    write_file("my win.pl", "#!/usr/bin/perl\r\n" + code + "\r\n", true);
    write_file("folder/run", "#!/usr/bin/perl\n" + code);
    for (const char* command : {"mybot --fast", "'./my win.pl' --fast 2>/dev/null", "folder --fast"})
        BOOST_TEST(text_at(arena_json({"play", "8d", "--turns", "1", command}), "/players/0/status") == "ok", command);
}

BOOST_AUTO_TEST_CASE(a_result_has_its_time_and_the_seeds_of_its_seats) {
    const auto result = arena_json(
        {"play", "8d", "--turns", "1", "--set", "team_size=1", bot("a", "echo $ARENA_SEED >seed"), bot("b")});
    BOOST_TEST(number_at(result, "/players/0/seeds/0") == std::stod(read_file("seed")));
    const std::string time = text_at(result, "/ended_at");
    BOOST_TEST((time.size() == 20 && time[10] == 'T' && time.ends_with('Z')), time);
}

BOOST_AUTO_TEST_CASE(a_report_reads_a_socket_and_names_utf16) {
    write_file("r", result_line(0, "a", "b"));
    const char* const through_a_socket =
        "use Socket; socketpair(my $r, my $w, AF_UNIX, SOCK_STREAM, 0); print $w `cat r`;"
        "close $w; open STDIN, '<&', $r; exec @ARGV";
    check_says(run({"perl", "-e", through_a_socket, ARENA_BINARY, "report", "-"}).out, "1 match of 8d");
    write_file("wide", std::string("\xff\xfe{\0\"\0", 6));
    check_says(refusal_of({"report", "wide"}), "UTF-16");
}

BOOST_AUTO_TEST_SUITE_END()
