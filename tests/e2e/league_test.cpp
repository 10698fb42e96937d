#include "tests/e2e/leagues.hpp"
#include "tests/harness/sandbox.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <csignal>

using namespace testing;
namespace fs = std::filesystem;

BOOST_FIXTURE_TEST_SUITE(leagues, Scratch)

BOOST_AUTO_TEST_CASE(every_form_of_bot_is_frozen_and_the_league_can_move) {
    new_game_of_numbers({"--seed", "1"});
    write_file("src/weights.txt", "1\n");
    write_file("src/script.sh", "read -r go; cat weights.txt\n");
    write_file("folder/build", "echo built >>\"$LOG\"; echo 2 >number\n");
    write_file("folder/run", "read -r go; cat number\n");
    write_file("data/n.txt", "3\n");
    write_file("v1/bot.sh", "read -r go; cat \"$1\"\n");
    write_file("four", "4\n");
    write_file("five.c", "#include <stdio.h>\nint main(void) { getchar(); puts(\"5\"); }\n");
    const Words arena{"env", "LOG=" + fs::absolute("builds").string(),
                      "XDG_CACHE_HOME=" + fs::absolute("cache").string(), ARENA_BINARY, "league"};
    const Finished added = run(arena + Words{"add", "l", "--name", "one", "--name", "two", "--name", "three", "--name",
                                             "four", "src/script.sh", "folder", "sh v1/bot.sh data/n.txt",
                                             "cd v1 && sh bot.sh ../four", "five.c"});
    BOOST_TEST_REQUIRE(added.code == 0, added.err);
    for (const char* original : {"src", "folder", "data", "v1", "four", "five.c", "numbers"}) fs::remove_all(original);
    fs::rename("l", "moved");

    BOOST_TEST(run(arena + Words{"run", "moved", "--games", "60", "-j", "1"}).code == 0);
    BOOST_TEST(rows_of("faults", false, "moved") == "five:0 four:0 three:0 two:0 one:0 ");
    BOOST_TEST(read_file("builds") == "built\n");
    for (const std::string& file : files_below("moved"))
        BOOST_TEST(!contains(read_file(file), fs::current_path().string()), file << " names an absolute path");

    const auto report = arena_json(Words{"report"} + files_below("moved/results"));
    const auto shown = arena_json({"league", "show", "moved"});
    BOOST_TEST(number_at(report, "/games") == 60);
    BOOST_TEST((report.at("standings") == shown.at("standings")));
}

BOOST_AUTO_TEST_CASE(an_absolute_path_in_a_command_leads_to_the_copy_and_a_variable_is_refused) {
    new_game_of_numbers();
    const std::string script = fs::absolute(number_bot("far/away.sh", "1"));
    done({"add", "l", "sh " + script, number_bot("near.sh", "2")});
    const Finished refused =
        run({"env", "FAR=" + fs::absolute("far").string(), ARENA_BINARY, "league", "add", "l", "sh $FAR/away.sh"});
    check_says(refused.err, "Write the path out");
    fs::remove_all("far");
    done({"run", "l", "--games", "2"});
    BOOST_TEST(rows_of("faults", false) == "near:0 away:0 ");
}

BOOST_AUTO_TEST_CASE(versions_come_by_content_and_a_weekly_add_keeps_one_of_each) {
    new_game_of_numbers();
    const Words weekly{"add", "l", "ann", "bob", "--retire-old"};
    number_bot("ann/run", "$(cat weights)");
    number_bot("bob/run", "5");
    write_file("ann/weights", "1");
    BOOST_TEST(done(weekly) == "ann has joined\nbob has joined\n");
    write_file("ann/bot.log", "a log is no change");
    BOOST_TEST(done(weekly) == "ann is unchanged\nbob is unchanged\n");
    write_file("ann/weights", "9");
    BOOST_TEST(done(weekly) == "ann.v2 has joined\nann has retired\nbob is unchanged\n");

    write_file("ann/run", "echo 'no such module' >&2; exit 1");
    const Finished broken = league(weekly);
    BOOST_TEST(broken.code == 2);
    check_says(broken.err, "no such module");
    BOOST_TEST(rows_of("retired") == "ann.v2:false ann:true bob:false ");

    number_bot("ann/run", "$(cat weights)");
    write_file("ann/weights", "1");
    check_says(done({"retire", "l", "BOB"}), "bob has retired");
    BOOST_TEST(done(weekly) ==
               "ann is unchanged\nann is back\nann.v2 has retired\nbob is unchanged, and stays retired\n");
    check_says(refusal_of({"league", "run", "l"}), "has one bot that can play");
    check_says(refusal_of({"league", "retire", "l", "--undo", "bob", "anne"}), "did you mean 'ann'");
    BOOST_TEST(rows_of("retired") == "ann.v2:true ann:false bob:true ");
    done({"retire", "l", "--undo", "bob"});
    done({"run", "l", "--games", "3"});
    BOOST_TEST(rows_of("games") == "ann.v2:0 ann:3 bob:3 ");
    check_says(done({"show", "l", "--csv"}), "max_ms,retired,added,rank,elo_low,elo_high,los_next,voids\n");
}

BOOST_AUTO_TEST_CASE(a_forced_bot_joins_and_its_fault_can_be_repeated_from_outside) {
    new_8d();
    write_file("bad.sh", "exit 7");
    write_file("unbuilt/build", "echo 'it does not compile' >&2; exit 1");
    const Finished added = league({"add", "l", bot("good"), "bad.sh", "unbuilt", "--force"});
    BOOST_TEST(added.code == 2);
    check_says(added.out, "bad has joined, despite its fault");
    check_says(added.err, "it does not compile");
    const auto standings = arena_json({"league", "run", "l", "--games", "2"});
    const Finished again =
        run({"sh", "-c", "arena() { \"$0\" \"$@\"; }; " + text_at(standings, "/standings/1/first_fault/command"),
             ARENA_BINARY});
    BOOST_TEST(again.code == 0, again.err);
    check_says(again.out, "status 7");
}

BOOST_AUTO_TEST_CASE(a_referee_that_starts_the_bots_itself_plays_a_league) {
    write_file("own/referee.sh", "echo go | $1; echo go | $2\n");
    write_file("own/own.game.toml", "protocol = \"scores\"\nreferee = \"sh referee.sh {bots}\"\n");
    done({"new", "l", "own/own.game.toml"});
    done({"add", "l", number_bot("low.sh", "1"), number_bot("high.sh", "2")});
    done({"run", "l", "--games", "4"});
    BOOST_TEST(rows_of("wins") == "high:4 low:0 ");
}

BOOST_AUTO_TEST_CASE(an_edited_copy_sits_out) {
    new_8d();
    done({"add", "l", bot("a"), bot("b"), bot("c")});
    write_file("l/bots/0003-c/files/c.sh", read_file("c.sh") + "# edited\n");
    check_says(league({"run", "l", "--games", "4"}).err, "c sits out this run");
    BOOST_TEST(rows_of("games") == "a:4 b:4 c:0 ");
}

BOOST_AUTO_TEST_CASE(runs_share_a_league_follow_its_entries_and_survive_a_kill) {
    new_8d({"--players", "3"});
    done({"add", "l", bot("a"), bot("b")});
    const auto has_played = [](const std::string& name) { return !contains(rows_of("games"), name + ":0 "); };
    {
        const Running one({ARENA_BINARY, "league", "run", "l", "-j", "1"});
        Running other({ARENA_BINARY, "league", "run", "l", "-j", "1", "--json"});
        BOOST_TEST_REQUIRE(eventually([&] { return has_played("a"); }));
        done({"add", "l", bot("late")});
        BOOST_TEST_REQUIRE(eventually([&] { return has_played("late"); }));
        kill(one.pid(), SIGKILL);
        done({"retire", "l", "a", "b"});
        const Finished ended = other.wait();
        BOOST_TEST(ended.code == 3);
        check_says(ended.err, "has one bot that can play");
    }
    done({"retire", "l", "a", "--undo"});
    const std::string torn = files_below("l/results")[0];
    write_file(torn, read_file(torn) + R"({"format":1,"ga)");
    const double before = number_at(arena_json({"league", "show", "l"}), "/games");
    const auto after = arena_json({"league", "run", "l", "--games", "5"});
    BOOST_TEST(number_at(after, "/games") == before + 5);
    BOOST_TEST(after.at("warnings").as_array().empty(), boost::json::serialize(after.at("warnings")));
}

BOOST_AUTO_TEST_CASE(only_the_newest_replays_stay_with_faults_first_and_within_the_size) {
    new_8d();
    done({"add", "l", bot("a"), bot("b")});
    done({"run", "l", "--games", "12"});
    const Words first = files_below("l/replays");
    BOOST_TEST((first.size() >= 5 && first.size() <= 10), first.size());
    const fs::path folder = fs::path(first[0]).parent_path();
    write_file(folder / "notes.txt", "mine");
    write_file(folder / "game-000099-seed-1.replay", "of a match that a kill cut short");
    done({"run", "l", "--games", "1"});
    BOOST_TEST(fs::exists(folder / "notes.txt"));
    BOOST_TEST(!fs::exists(folder / "game-000099-seed-1.replay"));
    for (const std::string& replay : files_below("l/replays", ".replay"))
        BOOST_TEST(run_arena({"replay", replay, "--verify"}).code == 0);

    write_file("bad.sh", "exit 1");
    done({"add", "l", "bad.sh", "--force"});
    done({"run", "l", "--games", "2"});
    // At a third of the room each, just the two faults and one more match fit.
    for (const std::string& replay : files_below("l/replays", ".replay")) fs::resize_file(replay, 340'000);
    write_file("l/league.toml",
               boost::algorithm::replace_all_copy(read_file("l/league.toml"), "replay_mb = 200", "replay_mb = 1"));
    done({"run", "l", "--until", "10000"});
    int faults = 0;
    std::uintmax_t bytes = 0;
    for (const std::string& replay : files_below("l/replays", ".replay")) bytes += fs::file_size(replay);
    for (const std::string& file : files_below("l/results"))
        for (const auto& [index, result] : results_in({file}))
            faults +=
                contains(boost::json::serialize(result), "crashed") && fs::exists("l/" + text_at(result, "/replay"))
                    ? 1
                    : 0;
    BOOST_TEST(bytes <= 1U << 20);
    BOOST_TEST(faults >= 2);
}

BOOST_AUTO_TEST_CASE(new_keeps_the_flags_and_their_files_or_leaves_nothing) {
    check_says(refusal_of({"league", "new", "l", "8d", "--set", "sied=3"}), "did you mean 'side'");
    check_says(refusal_of({"league", "new", "l", "halite", "--players", "3"}), "players");
    BOOST_TEST(!fs::exists("l"));
    write_file("taken/file", "mine");
    check_says(refusal_of({"league", "new", "taken", "8d"}), "is there already");
    check_says(refusal_of({"league", "show", "taken"}), "taken is no league");
    check_says(refusal_of({"league", "sohw", "l"}), "did you mean 'show'");

    write_file("small.toml", "side = 4\n");
    new_8d({"--config", "small.toml", "--patience", "9", "--clock", "cpu"});
    fs::remove("small.toml");
    check_says(refusal_of({"league", "new", "l", "8d"}), "is a league already");
    done({"add", "l", bot("a"), "@WALKER"});
    done({"run", "l", "--games", "1"});
    const auto result = results_in(files_below("l/results")).at(0);
    BOOST_TEST(number_at(result, "/settings/side") == 4);
    BOOST_TEST(number_at(result, "/limits/patience") == 9);
    BOOST_TEST(text_at(result, "/limits/clock") == "cpu");

    write_file("l/league.toml", "format = 3\nnovelty = 1\n");
    check_says(refusal_of({"league", "show", "l"}), "use a newer one");
}

BOOST_AUTO_TEST_CASE(a_sandboxed_league_builds_once_and_follows_no_link,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    new_game_of_numbers({"--sandbox"});
    write_file("secret", "9\n");
    write_file("honest/build", "echo 5 >number\n");
    number_bot("honest/run", "$(cat number)");
    number_bot("nosy/run", "$(cat link 2>/dev/null || echo 1)");
    fs::create_symlink(fs::absolute("secret"), "nosy/link");
    done({"add", "l", "honest", "nosy"});
    BOOST_TEST(!fs::exists("honest/number"));
    done({"run", "l", "--games", "2"});
    BOOST_TEST(rows_of("wins") == "honest:2 nosy:0 ");
}

BOOST_AUTO_TEST_CASE(the_live_view_opens_a_loss_and_comes_back) {
    new_8d();
    write_file("bad.sh", "exit 1");
    done({"add", "l", bot("a"), bot("b"), "bad.sh", "--force"});
    Terminal terminal({ARENA_BINARY, "league", "run", "l", "-j", "1"});
    for (const char* text : {"Who beats whom", "a minute", "Under way", "bad crashed", "matches"})
        BOOST_TEST(terminal.shows(text), text);
    BOOST_TEST_REQUIRE(terminal.shows("3 bad"));
    terminal.press("\n");
    BOOST_TEST_REQUIRE(terminal.shows("Worst seeds"), terminal.screen());
    const std::string results = files_below("l/results").front();
    BOOST_TEST(contains(run_arena(short_matches + Words{bot("a"), bot("b"), "--out", results}).err,
                        "another batch is writing"));
    terminal.press("\n");
    BOOST_TEST_REQUIRE(eventually([&] { // The league may have removed the replay by now.
                           if (contains(terminal.screen(), "y runs this")) terminal.press("y");
                           return contains(terminal.screen(), "Players");
                       }),
                       terminal.screen());
    terminal.press("q");
    BOOST_TEST_REQUIRE(terminal.shows("Worst seeds"));
    terminal.press("q");
    BOOST_TEST_REQUIRE(terminal.shows("Who beats whom"));
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 130);
    check_says(terminal.screen(), "stopped after");
    BOOST_TEST(terminal.is_restored());
}

BOOST_AUTO_TEST_CASE(the_stored_league_opens_whole_and_plays_on) {
    fs::copy(ARENA_SOURCE_DIR "/tests/stored/league", "l", fs::copy_options::recursive);
    BOOST_TEST(rows_of("retired") == "idle.v2:false idle:true walker:false ");
    BOOST_TEST(rows_of("games") == "idle.v2:2 idle:4 walker:6 ");
    for (const std::string& replay : files_below("l/replays"))
        BOOST_TEST(run_arena({"replay", replay, "--verify"}).code == 0);
    fs::copy("l", "same", fs::copy_options::recursive);
    BOOST_TEST(number_at(arena_json({"league", "run", "same", "--games", "1"}), "/games") == 7);
    // As a release with another @walker finds it.
    const std::string entry = "l/bots/0002-walker/entry.json";
    write_file(entry,
               boost::algorithm::replace_first_copy(read_file(entry), R"("fingerprint":")", R"("fingerprint":"0)"));
    const auto standings = arena_json({"league", "run", "l", "--games", "2"});
    BOOST_TEST(standings.at("warnings").as_array().empty(), boost::json::serialize(standings.at("warnings")));
    BOOST_TEST(rows_of("games") == "idle.v2:4 idle:4 walker.v2:2 walker:6 ");
}

BOOST_AUTO_TEST_SUITE_END()
