// Two versions of a bot are never rated as one, and one version always resumes.

#include "tests/e2e/batches.hpp"

using namespace testing;
namespace fs = std::filesystem;

namespace {

Words resumed(const std::string& command, int games) {
    return short_matches + to_file + Words{command, bot("b"), "--resume", "--games", std::to_string(games)};
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(fingerprints, Scratch)

BOOST_AUTO_TEST_CASE(a_bot_that_is_edited_or_removed_midway_stops_the_batch) {
    for (const auto& [change, words] :
         {std::pair("echo '# more' >>a.sh", "a.sh has changed"), {"rm -f a.sh", "a.sh is gone"}}) {
        fs::remove("out.jsonl");
        const std::string command = bot("a", std::string("[ -s out.jsonl ] && ") + change);
        check_says(refusal_of(resumed(command, 6) + Words{"-j", "1"}), words);
        BOOST_TEST(results_in({"out.jsonl"}).size() == 1U);
    }
}

BOOST_AUTO_TEST_CASE(a_touched_file_is_no_change) {
    BOOST_TEST(number_at(arena_json(resumed(bot("a", "touch a.sh"), 4)), "/games") == 4);
}

BOOST_AUTO_TEST_CASE(an_edit_behind_an_everyday_shell_form_is_named) {
    setenv("BOTS", "v1", 1);
    write_file("v1/run", "exec sh bot.sh\n");
    write_file("v1/main.pl", "use lib 'v1';\nuse Helper;\nexec 'sh', Helper::path();\n");
    write_file("v1/Helper.pm", "package Helper; sub path { 'v1/bot.sh' } 1;\n");
    const std::map<std::string, std::string> forms{
        {"cd v1 && sh bot.sh", "v1/bot.sh"},   {"(cd v1; exec sh ./run)", "v1/bot.sh"},
        {"sh -c 'sh v1/bot.sh'", "v1/bot.sh"}, {"sh \"$BOTS/bot.sh\"", "v1/bot.sh"},
        {"env -C v1 sh bot.sh", "v1/bot.sh"},  {"v1 --fast", "v1/bot.sh"},
        {"v1/main.pl", "v1/Helper.pm"}};
    bot("v1/bot");
    for (const auto& [command, file] : forms) BOOST_TEST_CONTEXT(command) {
            fs::remove("out.jsonl");
            BOOST_TEST(number_at(arena_json(resumed(command, 2)), "/standings/0/faults") == 0);
            arena_json(resumed(command, 2));
            write_file(file, read_file(file) + "# more\n");
            check_says(refusal_of(resumed(command, 4)), file + " has changed");
        }
}

BOOST_AUTO_TEST_CASE(a_folder_that_compiles_on_first_use_resumes) {
    write_file("c/bot.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"WAIT\"); }\n");
    write_file("c/run", "[ -x bot ] || cc -o bot bot.c\nexec ./bot\n");
    arena_json(resumed("c", 2) + Words{"-j", "1"});
    BOOST_TEST(arena_json(resumed("c", 4)).at("warnings").as_array().empty());
}

BOOST_AUTO_TEST_CASE(a_setting_of_many_digits_resumes) {
    for (const int games : {2, 4})
        BOOST_TEST(number_at(arena_json(resumed(bot("a"), games) + Words{"--set", "fill=0.9948195629497427"}),
                             "/games") == games);
}

BOOST_AUTO_TEST_CASE(a_compiled_or_toml_bundled_bot_is_known_by_more_than_its_name) {
    fs::copy_file(ARENA_SOURCE_DIR "/tests/stored/halite.jsonl", "first");
    arena_json({"batch", "halite", "@fleet", "@prospector", "--turns", "2", "--games", "1", "--out", "now"});
    for (const char* key : {"/players/0/fingerprint", "/players/1/fingerprint"})
        BOOST_TEST(text_at(results_in({"first"}).at(0), key) != text_at(results_in({"now"}).at(0), key));
}

BOOST_AUTO_TEST_CASE(the_first_releases_results_resume_under_their_own_rules_and_fingerprints) {
    write_file("v1/idle.sh", "while read -r line; do echo; done\n");
    const std::map<std::string, Words> batches{
        {"botwar", {"@swarm", "@forager", "cd v1 && sh idle.sh", "--players", "4", "--turns", "4"}},
        {"halite", {"@miner", "@fleet", "@prospector", "--turns", "2"}}};
    for (const auto& [game, words] : batches) BOOST_TEST_CONTEXT(game) {
            fs::copy_file(ARENA_SOURCE_DIR "/tests/stored/" + game + ".jsonl", game);
            for (const char* games : {"5", "6"}) {
                const auto standings = arena_json(
                    Words{"batch", game, "--timeout", "0", "--out", game, "--resume", "--games", games} + words);
                BOOST_TEST(number_at(standings, "/games") == std::stoi(games));
                // Only the bot that has grown stronger since is named.
                BOOST_TEST_REQUIRE(standings.at("warnings").as_array().size() == 1U);
                check_says(text_at(standings, "/warnings/0/text"),
                           game == "botwar" ? "bot: swarm (2 fingerprints)." : "bot: prospector (2 fingerprints).");
            }
            BOOST_TEST(number_at(results_in({game}).at(5), "/rules_version") == 1);
        }
}

BOOST_AUTO_TEST_CASE(results_from_before_8d_had_a_choice_of_rules_count_as_the_original_ones) {
    fs::copy_file(ARENA_SOURCE_DIR "/tests/stored/8d.jsonl", "out.jsonl");
    const Words batch = short_matches + Words{"@hunter", "@walker", "--games", "4"};
    const Words contest{"--set", "rules=contest"};
    check_says(refusal_of(batch + to_file + contest + Words{"--resume"}),
               "settings.rules was original, and is now contest");
    arena_json(batch + contest + Words{"--out", "contest.jsonl"});
    const Words report{"report", "out.jsonl", "contest.jsonl"};
    check_says(text_at(arena_json(report), "/warnings/0/text"), "settings.rules (original, contest)");
    BOOST_TEST(number_at(arena_json(report + Words{"--where", "settings.rules=original"}), "/games") == 2);

    BOOST_TEST(arena_json(batch + to_file + Words{"--resume"}).at("warnings").as_array().empty());
    const auto results = results_in({"out.jsonl"});
    BOOST_TEST(text_at(results.at(3), "/batch/id") == text_at(results.at(0), "/batch/id"));
}

// They are hashes of the scripts with their modules, so any edit of those keeps users' batches from resuming.
BOOST_AUTO_TEST_CASE(the_bundled_8d_bots_keep_their_released_fingerprints) {
    arena_json(short_matches + to_file + Words{"@hunter", "@walker", "--games", "1"});
    const auto result = results_in({"out.jsonl"}).at(0);
    BOOST_TEST(text_at(result, "/players/0/fingerprint") == "26053fa6169b0883");
    BOOST_TEST(text_at(result, "/players/1/fingerprint") == "929c8a36e303ef2b");
}

BOOST_AUTO_TEST_SUITE_END()
