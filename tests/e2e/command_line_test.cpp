#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

const Words short_match{"play", "8d", "--turns", "3", "--set", "team_size=1", "--timeout", "30000"};
const std::string perl_bot = "$| = 1;\nwhile (<STDIN>) { print qq(\\n) if /^HEALTH=/ }\n";
const std::string shell_bot = "while read -r line; do\n case $line in HEALTH=*) echo;; esac\ndone\n";

std::string on_windows(const std::string& text) {
    std::string saved = "\xef\xbb\xbf";
    for (const char c : text) saved += c == '\n' ? std::string("\r\n") : std::string(1, c);
    return saved;
}

Words names_of(const Words& arguments) {
    const auto result = arena_json(short_match + arguments);
    Words names;
    for (const auto& player : result.at("players").as_array()) {
        BOOST_TEST(text_at(player, "/status") == "ok", text_at(player, "/detail"));
        names.push_back(text_at(player, "/name"));
    }
    return names;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(command_line, Scratch)

BOOST_AUTO_TEST_CASE(help_has_examples) {
    for (const Words& arguments : {Words{}, {"--help"}, {"play", "--help"}}) {
        const Finished help = run_arena(arguments);
        BOOST_TEST(help.code == 0);
        BOOST_TEST(contains(help.out, "arena play 8d @hunter @builder"));
    }
}

BOOST_AUTO_TEST_CASE(the_help_command_prints_what_the_flag_does) {
    for (const Words& command : {Words{}, {"play"}, {"league"}, {"league", "run"}, {"help"}})
        BOOST_TEST(run_arena(Words{"help"} + command).out == run_arena(command + Words{"--help"}).out);
    BOOST_TEST(contains(run_arena({"help", "league", "run"}).out, "Usage: arena league run"));
    BOOST_TEST(contains(refusal_of({"help", "league", "rum"}), "did you mean 'run'"));
    BOOST_TEST(contains(refusal_of({"completion", "csh"}), "bash, zsh, fish"));
}

BOOST_AUTO_TEST_CASE(a_mistake_is_named_with_what_would_do) {
    const std::vector<std::pair<Words, std::string>> mistakes{
        {{"plya"}, "did you mean 'play'"},
        {{"play", "9d", "@hunter"}, "did you mean '8d'"},
        {{"play", "8d"}, "BOT"},
        {{"play", "8d", "@huntr"}, "did you mean '@hunter'"},
        {{"play", "8d", "hunter"}, "written @hunter"},
        {{"play", "8d", " "}, "empty"},
        {{"play", "8d", "@hunter", "--sed", "3"}, "did you mean '--seed'"},
        {{"play", "8d", "@hunter", "--seed", "9007199254740992"}, "0 to 9007199254740991"},
        {{"play", "8d", "@hunter", "--turns", "0"}, "--turns"},
        {{"play", "8d", "@hunter", "--time-budget", "nan"}, "--time-budget"},
        {{"play", "8d", "@hunter", "--set", "sied=3"}, "did you mean 'side'"},
        {{"play", "8d", "@hunter", "--set", "side"}, "KEY=VALUE"},
        {{"play", "8d", "@hunter", "--config", "."}, "Is a directory"},
        {{"play", "8d", "@hunter", "--map", "/dev/zero"}, "over the limit"},
        {{"play", "8d", "@hunter", "--name", "a", "--name", "b"}, "--name"},
        {Words{"play", "8d"} + Words(65, "@hunter"), "1 to 64 players"},
        {{"bot", "8d", "nobody"}, "@walker"},
        {{"games", "chess"}, "Valid: 8d"},
    };
    for (const auto& [arguments, wanted] : mistakes) {
        const std::string message = refusal_of(arguments);
        BOOST_TEST(contains(message, wanted), message);
    }
}

BOOST_AUTO_TEST_CASE(all_bots_that_cannot_start_are_listed) {
    write_file("broken/build", "echo no compiler; exit 4\n");
    write_file("hollow/README", "");
    write_file("notes.txt", "hello\n");
    write_file("exotic", "#!/usr/bin/env absent-language\n", true);
    const std::string message =
        refusal_of({"play", "8d", "broken", "hollow", "notes.txt", "exotic", "./absent.py", "absent-tool x"});
    for (const char* wanted : {"6 bots", "status 4", "no compiler", "hollow has no file called run", "chmod +x",
                               "needs absent-language", "./absent.py", "absent-tool"})
        BOOST_TEST(contains(message, wanted), wanted << " in " << message);
}

BOOST_AUTO_TEST_CASE(files_run_however_they_were_saved) {
    write_file("plain.pl", perl_bot);
    write_file("my bots/two words.PL", perl_bot, true);
    write_file("lost.pl", "#!/opt/absent/perl\n" + perl_bot, true);
    write_file("windows", on_windows("#!/usr/bin/env perl\n" + perl_bot), true);
    write_file("notepad.sh", on_windows(shell_bot));
    write_file("-dash.sh", shell_bot);
    BOOST_TEST(names_of({"plain.pl", "my bots/two words.PL", "lost.pl", "windows", "notepad.sh", "--", "-dash.sh"}) ==
               (Words{"plain", "two words", "lost", "windows", "notepad", "-dash"}));
}

BOOST_AUTO_TEST_CASE(a_folder_is_built_once_and_runs_in_place) {
    write_file("bot/build", "#!/bin/sh\necho built >> builds; cp source.pl made.pl\n", true);
    write_file("bot/source.pl", perl_bot);
    write_file("bot/run", "#!/bin/sh\nexec perl made.pl\n", true);
    BOOST_TEST(names_of({"bot", "bot/", "./bot"}) == (Words{"bot", "bot-2", "bot-3"}));
    BOOST_TEST(read_file("bot/builds") == "built\n");
}

BOOST_AUTO_TEST_CASE(players_get_distinct_names) {
    write_file("ann/bot.pl", perl_bot);
    write_file("bob/bot.pl", perl_bot);
    write_file("deep.pl", perl_bot);
    BOOST_TEST(names_of({"--name", "walker-2", "@hunter", "ann/bot.pl", "bob/bot.pl", "@walker", "@Walker",
                         "perl 'deep.pl' --fast", "yes WAIT", "cd ann && yes WAIT"}) ==
               (Words{"walker-2", "ann/bot", "bob/bot", "walker", "walker-3", "deep", "yes", "cd"}));
}

BOOST_AUTO_TEST_CASE(the_result_holds_all_that_was_in_force) {
    write_file("rules.toml", on_windows("Side = 4\n\nfill = 0.25\n"));
    const auto result = arena_json({"play", "8D", "--set", "side=5", "@walker", "--config", "rules.toml", "--seed",
                                    "010", "@walker", "--turns", "2", "--timeout", "20000", "--patience", "2"});
    BOOST_TEST(text_at(result, "/game") == "8d");
    BOOST_TEST(number_at(result, "/seed") == 10);
    BOOST_TEST(number_at(result, "/settings/side") == 5);
    BOOST_TEST(number_at(result, "/settings/fill") == 0.25);
    BOOST_TEST(number_at(result, "/limits/startup_timeout_ms") == 20000);
    BOOST_TEST(number_at(result, "/limits/patience") == 2);
    BOOST_TEST(text_at(result, "/end") == "turn_limit");
    BOOST_TEST(text_at(result, "/players/1/command") == "@walker");
    BOOST_TEST(result.at("map").is_null());
}

BOOST_AUTO_TEST_CASE(any_bytes_stay_text_in_json_and_in_the_summary) {
    const Words match = short_match + Words{"--name", "\x1b[2J\xff\"", R"(printf '\033]0;x\007\377' >&2)", "@walker"};
    BOOST_TEST(text_at(arena_json(match), "/players/0/name") == "\x1b[2J\ufffd\"");
    const Finished summary = run_arena(match);
    BOOST_TEST(contains(summary.out, "walker wins"));
    BOOST_TEST(contains(summary.out, R"(\x1b]0;x\x07)"));
    BOOST_TEST(!contains(summary.out + summary.err, "\x1b"));
}

BOOST_AUTO_TEST_CASE(the_summary_gives_the_first_error_of_a_users_bot_and_not_of_a_bundled_one) {
    const Words match{"play", "8d", "@builder", "yes JUMP", "--seed", "1", "--turns", "40", "--timeout", "0"};
    BOOST_TEST_REQUIRE(arena_json(match).at_pointer("/players/0/errors").as_int64() > 0);
    const std::string summary = run_arena(match).out;
    BOOST_TEST((occurrences(summary, "first error") == 1 && contains(summary, "first error: turn 1: JUMP")), summary);
}

BOOST_AUTO_TEST_CASE(output_that_cannot_be_written_is_a_failure) {
    const Finished finished = run({"sh", "-c", "exec \"$0\" games > /dev/full", ARENA_BINARY});
    BOOST_TEST(finished.code == 1);
    BOOST_TEST(contains(finished.err, "No space left"));
}

BOOST_AUTO_TEST_CASE(games_lists_settings_and_bots) {
    BOOST_TEST(contains(run_arena({"games"}).out, "@builder"));
    BOOST_TEST(contains(run_arena({"games", "8d"}).out, "2 to 255"));
    BOOST_TEST(text_at(arena_json({"games", "8d"}), "/settings/0/name") == "side");
}

BOOST_AUTO_TEST_CASE(a_bundled_bot_runs_on_standard_input) {
    const Finished bot =
        run_arena({"bot", "8d", "hunter"}, "TEAM:0\nID:0\nENVIRONS\nI+=-BOT TEAM 1 HEALTH 5\nSTATS\nHEALTH=100\n");
    BOOST_TEST(bot.out == "ATTACK I+\n");
}

BOOST_AUTO_TEST_SUITE_END()
