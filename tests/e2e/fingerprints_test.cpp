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

BOOST_AUTO_TEST_CASE(results_that_record_no_files_are_reported_and_refuse_to_resume_with_the_step) {
    write_file("v1/idle.sh", "while read -r line; do echo; done\n");
    const std::map<std::string, Words> batches{
        {"botwar", {"@swarm", "@forager", "cd v1 && sh idle.sh", "--players", "4", "--turns", "4"}},
        {"halite", {"@miner", "@fleet", "@prospector", "--turns", "2"}}};
    for (const auto& [game, words] : batches) BOOST_TEST_CONTEXT(game) {
            fs::copy_file(ARENA_SOURCE_DIR "/tests/stored/" + game + ".jsonl", game);
            const std::string before = read_file(game);
            const std::string refusal =
                refusal_of(Words{"batch", game, "--timeout", "0", "--out", game, "--resume", "--games", "5"} + words);
            check_says(refusal, "do not say which files");
            check_says(refusal, "Play on into another file");
            BOOST_TEST(read_file(game) == before);
            BOOST_TEST(number_at(arena_json({"report", game}), "/games") == 1);
        }
}

BOOST_AUTO_TEST_CASE(a_resume_notices_all_that_is_read_and_nothing_else) {
    write_file("d/bot.py", "import os, sys\nfrom pkg.sub.m import word\nhere = os.path.dirname(__file__)\n"
                           "open(os.path.join(here, 'data', 'weights.txt')).read()\n"
                           "with open('debug.txt', 'a+') as log: log.write('more')\n"
                           "for line in sys.stdin:\n    if line.startswith('HEALTH='): print(word)\n");
    write_file("d/pkg/sub/m.py", "word = 'WAIT'\n");
    write_file("d/data/weights.txt", "1");
    write_file("d/neighbour.py", "");
    arena_json(resumed("d/bot.py", 2));
    write_file("d/neighbour.py", "# edited");
    BOOST_TEST(arena_json(resumed("d/bot.py", 4)).at("warnings").as_array().empty());
    BOOST_TEST(read_file("debug.txt") == "moremoremoremore");
    for (const std::string file : {"d/data/weights.txt", "d/pkg/sub/m.py"}) {
        const std::string before = read_file(file);
        write_file(file, before + "\n");
        check_says(refusal_of(resumed("d/bot.py", 6)), file + " has changed");
        write_file(file, before);
    }
    BOOST_TEST(number_at(arena_json(resumed("d/bot.py", 6)), "/games") == 6);
}

BOOST_AUTO_TEST_CASE(a_file_that_a_bot_could_write_and_does_not_is_still_compared) {
    write_file("engine", "1");
    write_file("book", "1");
    const std::string command = bot("a", "chmod +x engine; cat engine >/dev/null; : <>book");
    for (const std::string file : {"engine", "book"}) {
        arena_json(resumed(command, 2));
        write_file(file, "2");
        check_says(refusal_of(resumed(command, 4)), file + " has changed");
        fs::remove("out.jsonl");
    }
}

BOOST_AUTO_TEST_CASE(a_file_that_appears_between_two_runs_is_a_change) {
    const std::string command = bot("a", "[ ! -e book ] || cat book >/dev/null");
    arena_json(resumed(command, 2));
    BOOST_REQUIRE(run({"sleep", "0.02"}).code == 0); // Files are stamped by a coarse clock.
    write_file("book", "e4");
    check_says(refusal_of(resumed(command, 4)), "book is new");
    BOOST_TEST(results_in({"out.jsonl"}).size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_file_that_only_a_later_match_reads_is_recorded_there) {
    write_file("book", "e4");
    const std::string command = bot("a", "[ ! -s out.jsonl ] || cat book >/dev/null");
    BOOST_TEST(arena_json(resumed(command, 3) + Words{"-j", "1"}).at("warnings").as_array().empty());
    BOOST_TEST(occurrences(read_file("out.jsonl"), R"("files":{"book":)") == 1U);
    write_file("book", "d4");
    check_says(refusal_of(resumed(command, 4)), "book has changed");
}

BOOST_AUTO_TEST_CASE(two_sets_of_weights_under_one_name_have_two_fingerprints_and_a_warning) {
    const std::string command = bot("a", "cat weights >/dev/null");
    for (const std::string weights : {"1", "2"}) {
        write_file("weights", weights);
        arena_json(short_matches + Words{command, "@walker", "--games", "2", "--out", weights + ".jsonl"});
    }
    BOOST_TEST(text_at(results_in({"1.jsonl"}).at(0), "/players/0/fingerprint") !=
               text_at(results_in({"2.jsonl"}).at(0), "/players/0/fingerprint"));
    check_says(text_at(arena_json({"report", "1.jsonl", "2.jsonl"}), "/warnings/0/text"), "a (2 fingerprints)");
}

BOOST_AUTO_TEST_CASE(what_a_referee_and_the_bots_that_it_starts_read_is_told_apart) {
    write_file("game/g.game.toml", "protocol = \"scores\"\nreferee = \"sh start.sh {bots}\"\n");
    write_file("game/start.sh", "cat engine.jar >/dev/null; $1; $2\n");
    write_file("game/engine.jar", "1");
    write_file("weights", "5");
    write_file("a.sh", "cat weights; echo\n");
    const Words batch{"batch", "game/g.game.toml", "a.sh", "echo 3", "--out", "out.jsonl", "--resume", "--games"};
    arena_json(batch + Words{"2"});
    write_file("weights", "6");
    check_says(refusal_of(batch + Words{"4"}), "the program of a has changed: weights has changed");
    write_file("weights", "5");
    write_file("game/engine.jar", "2");
    check_says(refusal_of(batch + Words{"4"}), "referee has changed: engine.jar has changed");
}

BOOST_AUTO_TEST_CASE(a_build_that_never_gives_the_same_bytes_resumes_until_its_source_changes) {
    bot("kit/source");
    write_file("kit/build", "{ cat source.sh; echo \"# $$\"; } >made.sh\n");
    write_file("kit/run", "exec sh made.sh\n");
    for (const int games : {2, 4}) BOOST_TEST(arena_json(resumed("kit", games)).at("warnings").as_array().empty());
    bot("kit/source", "true");
    check_says(refusal_of(resumed("kit", 6)), "kit/source.sh has changed");
}

BOOST_AUTO_TEST_CASE(a_bundled_bot_plays_as_its_version_says) {
    // A change of play needs a new version in the game's descriptor, and then a new row here.
    const std::map<std::string, std::string> digests{
        {"walker 929c8a36e303ef2b", "0a0658bf3ca3699e"},    {"hunter 26053fa6169b0883", "4cde37cbfe33acb0"},
        {"builder 87284e383395c783", "afa0ee8a32ba79bf"},   {"clockwork 663b4e450e7f3110", "66e0e78cda12ecbd"},
        {"fort 6140efd6ed4fce18", "0787e5cde76bd822"},      {"sentry bb8adf10645803c3", "a38d673a4338acfb"},
        {"champion c41f6d0e92b7a358", "eaae29986e6e5b62"},  {"forager cef82a7077814e33", "58330ec5425bd194"},
        {"raider 6d08bd8269f77273", "4b8495cace49d8ea"},    {"swarm 7610bec783fb35a1", "5e0830984585fea3"},
        {"miner 3ed2f59ea00be63d", "71869a8e16ba25b6"},     {"fleet 8c323d53d39ff758", "64fb4570d124f5c5"},
        {"prospector a9fca44ef7a0c28b", "571a3c652cb5d805"}};
    std::map<std::string, std::string> played;
    for (const std::string& game : game_names()) {
        for (const std::string& name : bundled_bots_of(game)) {
            arena_json({"batch", game, name, "--turns", "1", "--games", "1", "--timeout", "0", "--out", name});
            played[name.substr(1) + ' ' + text_at(results_in({name}).at(0), "/players/0/fingerprint")] = text_at(
                arena_json({"play", game, name, name, "--seed", "1", "--turns", "200", "--timeout", "0"}), "/digest");
        }
    }
    for (const auto& [version, digest] : played)
        BOOST_TEST((digests.contains(version) && digests.at(version) == digest), version << " plays " << digest);
    BOOST_TEST(played.size() == digests.size());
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

BOOST_AUTO_TEST_SUITE_END()
