// A league's bot plays as its original played, or is refused or sits out with the name of a file.

#include "tests/e2e/leagues.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/algorithm/string/replace.hpp>

using namespace testing;
namespace fs = std::filesystem;

namespace {

/// The game scores the number that a bot says. Its league has the bots `five` and `three`.
void new_league(const Words& flags = {}, const std::string& referee_start = {}) {
    write_file("game/g.game.toml", "protocol = \"scores\"\nreferee = \"sh referee.sh {bots}\"\n");
    write_file("game/referee.sh", referee_start + "\nfor bot; do echo go | $bot || echo -1; done\n");
    done(Words{"new", "l", "game/g.game.toml", "--seed", "1"} + flags); // The seed chooses who meets.
    done({"add", "l", number_bot("five.sh", "5"), number_bot("three.sh", "3")});
}

std::string means_after(int games, const std::string& folder = "l") {
    done({"run", folder, "--games", std::to_string(games)});
    return boost::algorithm::replace_all_copy(rows_of("mean_score", true, folder), "E0", "");
}

std::string left_out(const std::string& bot) {
    const Finished added = league({"add", "l", bot});
    BOOST_TEST(added.code == 2, added.out);
    return added.err;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(frozen, Scratch)

BOOST_AUTO_TEST_CASE(a_script_brings_what_it_opens_and_no_neighbour) {
    new_league();
    write_file("d/bot.py", "import os\nfrom pkg.sub.m import bonus\n"
                           "path = os.path.join(os.path.dirname(__file__), 'data', 'weights.txt')\n"
                           "print(bonus + (int(open(path).read()) if os.path.exists(path) else 0))\n");
    write_file("d/pkg/sub/m.py", "bonus = 1\n");
    write_file("d/data/weights.txt", "8");
    write_file("d/diary.txt", "private");
    BOOST_TEST(done({"add", "l", "d/bot.py"}) == "bot has joined\n");
    BOOST_TEST(files_below("l/bots/0003-bot/files").size() == 3U);
    BOOST_TEST(files_below("d").size() == 4U);
    write_file("d/diary.txt", "edited");
    BOOST_TEST(done({"add", "l", "d/bot.py"}) == "bot is unchanged\n");
    write_file("d/data/weights.txt", "6");
    BOOST_TEST(done({"add", "l", "d/bot.py"}) == "bot.v2 has joined\n");
    fs::remove_all("d");
    BOOST_TEST(means_after(24) == "bot.v2:7 bot:9 five:5 three:3 ");
}

BOOST_AUTO_TEST_CASE(a_script_that_reads_from_the_users_folder_starts_there_as_in_play) {
    new_league();
    write_file("weights", "9\n");
    done({"add", "l", number_bot("src/bot.sh", "$(cat weights || echo 1)")});
    BOOST_TEST(means_after(12) == "bot:9 five:5 three:3 ");
}

BOOST_AUTO_TEST_CASE(a_file_is_frozen_however_it_is_reached) {
    new_league();
    write_file("d/w.txt", "9\n");
    write_file("d/engine", "#!/bin/sh\necho 8\n");
    write_file("d/read.sh", "cat \"$1\"\n");
    write_file("d/touched.sh", "touch w.txt; cat w.txt\n");
    write_file("d/changed.sh", "chmod +x engine; exec ./engine\n");
    write_file("d/flagged.sh", "[ -e strong ] && echo 7 || echo 1\n");
    const std::string folder = fs::absolute("d");
    done({"add", "l", "--name", "entered", fmt::format("cd {0} && sh read.sh {0}/w.txt", folder), "d/touched.sh",
          "d/changed.sh", "d/flagged.sh"});
    write_file("d/strong", "");
    BOOST_TEST(done({"add", "l", "d/flagged.sh"}) == "flagged.v2 has joined\n");
    fs::remove_all("d");
    BOOST_TEST(means_after(40) == "changed:8 entered:9 five:5 flagged.v2:7 flagged:1 three:3 touched:9 ");
}

BOOST_AUTO_TEST_CASE(a_bot_that_first_needs_a_file_after_its_trial_sits_out_and_no_such_match_counts) {
    new_league();
    write_file("d/book", "9\n");
    write_file("d/late.py", "");
    number_bot("d/bot.sh", "$([ -n \"$LATE\" ] && [ -e book ] && cat book || echo 1)");
    write_file("d/lazy.py", "import os\nif os.environ.get('LATE'): import late\nprint(1)\n");
    done({"add", "l", "d/bot.sh", "d/lazy.py"});
    const Finished played = run({"env", "LATE=1", ARENA_BINARY, "league", "run", "l", "--games", "8", "-j", "1"});
    BOOST_TEST(played.code == 0);
    check_says(played.err, "bot sits out this run: it needs book");
    check_says(played.err, "lazy sits out this run: it needs late.py");
    BOOST_TEST(rows_of("games") == "bot:0 five:8 lazy:0 three:8 ");
}

BOOST_AUTO_TEST_CASE(each_match_finds_the_files_as_they_were_frozen) {
    new_league({}, "echo match >>count; [ $(wc -l <count) = 1 ] || exit 1");
    write_file("s/n.txt", "7\n");
    write_file("s/gone.txt", "");
    write_file("s/MyBot.sh", "[ -e gone.txt ] && [ ! -e new ] && cat n.txt || echo 0\n"
                             "[ -z \"$LATE\" ] || { echo 1 >n.txt; rm gone.txt; mkdir new; }\n");
    done({"add", "l", "s"});
    BOOST_TEST(run({"env", "LATE=1", ARENA_BINARY, "league", "run", "l", "--games", "20", "-j", "2"}).code == 0);
    BOOST_TEST(means_after(2) == "five:5 s:7 three:3 ");
    BOOST_TEST(read_file("l/bots/0003-s/files/s/n.txt") == "7\n");
    BOOST_TEST(!fs::exists("l/game/count"));
}

BOOST_AUTO_TEST_CASE(playing_a_folder_or_listing_one_makes_no_new_version) {
    new_league();
    write_file("x/build", "mkdir -p out; echo \"echo 7 # $$\" >out/made; ln -sf \"$PWD/out/made\" made\n");
    write_file("x/run", "exec sh made\n");
    write_file("d/maps/one", "");
    write_file("d/bot.py", "import os\nprint(len(os.listdir('maps')))\n");
    const Words add{"add", "l", "x", "d/bot.py"};
    done(add);
    arena_json({"play", "game/g.game.toml", "x", "x"});
    BOOST_TEST(done(add) == "x is unchanged\nbot is unchanged\n");
    BOOST_TEST(means_after(24) == "bot:1 five:5 three:3 x:7 ");
    write_file("x/notes", "");
    check_says(league(add).err, "x differs from the version x: x/notes is new");
}

BOOST_AUTO_TEST_CASE(lost_data_and_an_edited_game_are_named_and_lost_run_bits_do_no_harm) {
    new_league();
    write_file("x/build", "printf '#!/bin/sh\\necho 7\\n' >made; chmod +x made\n");
    write_file("x/run", "exec ./made\n");
    write_file("w/models/w.bin", "9\n");
    number_bot("w/run", "$(cat models/w.bin || echo 0)");
    done({"add", "l", "x", "w"});
    BOOST_TEST(!fs::exists("x/made"));
    for (const std::string& file : files_below("l")) fs::permissions(file, fs::perms{0644});
    fs::remove("l/bots/0004-w/files/w/models/w.bin");
    check_says(league({"run", "l", "--games", "12"}).err, "models/w.bin is gone");
    BOOST_TEST(rows_of("faults") == "five:0 three:0 w:0 x:0 ");
    check_says(means_after(1), "x:7");
    write_file("l/game/referee.sh", "echo 1; echo 2\n");
    check_says(refusal_of({"league", "run", "l"}), "l/game/referee.sh has changed");
}

BOOST_AUTO_TEST_CASE(a_bot_that_this_machine_cannot_run_sits_out) {
    new_league();
    write_file("tools/lib/mark", "");
    write_file("tools/bin/helper", "#!/bin/sh\necho 9\n", true);
    write_file("needy/run", "helper\n");
    const std::string path = fmt::format("PATH={}:{}", fs::absolute("tools/bin").string(), std::getenv("PATH"));
    BOOST_TEST(run({"env", path, ARENA_BINARY, "league", "add", "l", "needy"}).code == 0);
    check_says(league({"run", "l", "--games", "6", "-j", "1"}).err, "needy sits out this run: it crashes in the trial");
    BOOST_TEST(rows_of("games") == "five:6 needy:0 three:6 ");
}

BOOST_AUTO_TEST_CASE(a_path_or_a_link_that_leads_outside_is_refused_by_name) {
    new_league();
    write_file("secret", "9\n");
    const std::string secret = fs::absolute("secret");
    number_bot("absolute/run", "$(cat " + secret + ")");
    check_says(left_out("absolute"), "it reads " + secret);
    number_bot("linked/run", "$(cat link)");
    fs::create_symlink("../secret", "linked/link");
    check_says(left_out("linked"), "linked/link is a link to ../secret");
    check_says(left_out(number_bot("linked/lone.sh", "$(cat link)")), "linked/link is a link");
    write_file("far.c", "#include <stdio.h>\nint main() { printf(\"%d\\n\",\n#include \"" + secret + "\"\n); }\n");
    check_says(left_out("far.c"), "its compiler reads " + secret);
    BOOST_TEST(files_below("l/bots", "entry.json").size() == 2U);

    write_file("absolute/bot.toml", "installed = ['../secret']\n");
    BOOST_TEST(done({"add", "l", "absolute"}) == "absolute has joined\n");
}

BOOST_AUTO_TEST_CASE(a_program_that_a_command_names_is_frozen_wherever_it_lies) {
    new_league();
    write_file("project/lib/mark", "");
    write_file("project/bin/bot", "#!/bin/sh\necho 1\n", true);
    const std::string command = fs::absolute("project/bin/bot").string() + " --fast";
    done({"add", "l", command});
    write_file("project/bin/bot", "#!/bin/sh\necho 9\n", true);
    BOOST_TEST(done({"add", "l", command}) == "bot.v2 has joined\n");
    BOOST_TEST(means_after(24) == "bot.v2:9 bot:1 five:5 three:3 ");
}

BOOST_AUTO_TEST_CASE(a_sandboxed_add_leaves_the_original_and_refuses_a_file_that_needs_more,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    new_league({"--sandbox"});
    number_bot("mine/run", "9");
    write_file("mine/build", "rm -f notes.txt\n");
    write_file("mine/notes.txt", "precious");
    BOOST_TEST(run({"env", "-C", "mine", ARENA_BINARY, "league", "add", "../l", "--name", "mine",
                    fs::absolute("mine").string() + " --fast"})
                   .code == 0);
    BOOST_TEST(read_file("mine/notes.txt") == "precious");
    check_says(left_out(number_bot("mine/lone.sh", "$([ -e notes.txt ] && echo 9 || echo 1)")),
               "looks for mine/notes.txt");
    BOOST_TEST(means_after(12) == "five:5 mine:9 three:3 ");
    check_says(refusal_of({"play", "game/g.game.toml", "l:mine", "l:five"}), "Add --sandbox");
}

BOOST_AUTO_TEST_CASE(a_copy_is_no_more_readable_than_its_original) {
    fs::permissions(".", fs::perms{0755});
    new_league();
    number_bot("open/run", "1");
    write_file("open/key", "");
    fs::permissions("open/key", fs::perms{0600});
    number_bot("closed/bot.sh", "2");
    fs::permissions("closed", fs::perms{0700});
    done({"add", "l", "open", "closed/bot.sh"});
    for (const char* copy : {"0003-open/files/open/key", "0004-bot/files", "0004-bot/files.json"})
        BOOST_TEST((static_cast<int>(fs::status(fs::path("l/bots") / copy).permissions()) & 077) == 0, copy);
}

BOOST_AUTO_TEST_CASE(a_name_does_not_depend_on_who_else_is_added) {
    new_league();
    number_bot("e/ann/bot.sh", "1");
    BOOST_TEST(done({"add", "l", "e/ann/bot.sh", "--retire-old"}) == "bot has joined\n");
    number_bot("e/bob/bot.sh", "2");
    BOOST_TEST(done({"add", "l", "e/bob/bot.sh", "--retire-old"}) == "bob/bot has joined\n");
    number_bot("e/ann/bot.sh", "4");
    BOOST_TEST(done({"add", "l", "e/bob/bot.sh", "e/ann/bot.sh", "--retire-old"}) ==
               "bob/bot is unchanged\nbot.v2 has joined\nbot has retired\n");
}

BOOST_AUTO_TEST_CASE(a_frozen_bot_plays_anywhere_by_its_league_and_name) {
    new_league();
    done({"add", "l", number_bot("five.sh", "$((6 + ${ARENA_PARAM_more:-0}))")});
    fs::remove("five.sh");
    const Words batch{"batch", "game/g.game.toml", "l:five.v2", "l:five", "--out", "out.jsonl", "--resume", "--games"};
    arena_json(batch + Words{"2"});
    const auto standings = arena_json(batch + Words{"4"});
    BOOST_TEST(text_at(standings, "/standings/0/name") == "five.v2");
    BOOST_TEST(number_at(standings, "/standings/0/mean_score") == 6);
    const auto tuned = arena_json({"play", "game/g.game.toml", "ARENA_PARAM_more=2 l:five.v2", "l:three"});
    BOOST_TEST(number_at(tuned, "/players/0/score") == 8);
    BOOST_TEST(number_at(tuned, "/players/0/params/more") == 2);
    check_says(refusal_of({"play", "game/g.game.toml", "l:fiv", "l:three"}), "did you mean 'five'");
}

BOOST_AUTO_TEST_CASE(matches_go_on_while_a_newcomer_is_prepared) {
    const std::string here = fs::current_path();
    // This compiler does not finish for a running league until more results have come.
    write_file(
        "bin/go",
        "#!/bin/sh\n[ $1 != version ] || exec echo $RUNNING\n"
        "count() { stat -c %s " +
            here +
            "/l/results/*; }\n"
            "if [ -n \"$RUNNING\" ]; then n=$(count); until [ $(count) -gt $((n + 9000)) ]; do sleep 0.02; done; fi\n"
            "printf '#!/bin/sh\\necho 9\\n' >$3; chmod +x $3\n",
        true);
    write_file("bot.go", "");
    new_league();
    const Words arena{"env", fmt::format("PATH={}/bin:{}", here, std::getenv("PATH")),
                      "XDG_CACHE_HOME=" + here + "/cache"};
    const Running running(arena + Words{"RUNNING=1", ARENA_BINARY, "league", "run", "l", "-j", "1"});
    BOOST_TEST_REQUIRE(eventually([] { return !contains(rows_of("games"), "five:0 "); }));
    BOOST_TEST(run(arena + Words{ARENA_BINARY, "league", "add", "l", "bot.go"}).code == 0);
    BOOST_TEST(eventually([] { return !contains(rows_of("games"), "bot:0 "); }));
}

BOOST_AUTO_TEST_CASE(a_league_of_format_1_plays_on_and_knows_its_unchanged_bots) {
    fs::copy(ARENA_SOURCE_DIR "/tests/stored/numbers/league", "l", fs::copy_options::recursive);
    fs::copy(ARENA_SOURCE_DIR "/tests/stored/numbers/originals", ".", fs::copy_options::recursive);
    const Words add{"add", "l", "--name", "command", "cd v1 && sh bot.sh ../four", "built", "plain", "lone.sh"};
    BOOST_TEST(done(add) == "command is unchanged\nbuilt is unchanged\nplain is unchanged\nlone is unchanged\n");
    const auto standings = arena_json({"league", "run", "l", "--games", "40"});
    BOOST_TEST(number_at(standings, "/games") == 48);
    // Its game has no chance.
    for (const auto& warning : standings.at("warnings").as_array()) BOOST_TEST(text_at(warning, "/kind") == "repeats");
    BOOST_TEST(rows_of("faults", false) == "command:0 lone:0 plain:0 built:0 ");
    fs::remove("plain/weights.txt");
    write_file("plain/MyBot.sh", "read -r go; echo 2\n");
    write_file("part.sh", "n=7\n");
    BOOST_TEST(done(add) == "command is unchanged\nbuilt is unchanged\nplain.v2 has joined\nlone.v2 has joined\n");
}

BOOST_AUTO_TEST_SUITE_END()
