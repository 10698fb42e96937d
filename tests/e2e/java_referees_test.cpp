// Each test plays the same matches in JVMs that are kept and in new ones, and requires the same results.

#include "support/shell.hpp"
#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"
#include "tests/e2e/leagues.hpp"

#include <boost/json/serialize.hpp>

#include <csignal>
#include <cstdlib>
#include <set>
#include <sstream>

using namespace testing;
namespace fs = std::filesystem;

namespace {

const std::string old_protocol = "protocol = 'brutaltester-old'\nseeded = true\n";
const std::string game_file = "game/java.game.toml";
const Words two_bots{saying("1"), saying("2")};

std::size_t jvms_used() {
    std::istringstream file(read_file("jvms"));
    std::set<std::string> ids;
    for (std::string id; file >> id;) ids.insert(id);
    fs::remove("jvms");
    return ids.size();
}

/// The results, less their times.
Words outcomes_in(const std::string& path) {
    Words outcomes;
    for (auto [index, result] : results_in({path})) {
        for (const char* key : {"ended_at", "batch", "replay"}) result.as_object().erase(key);
        for (auto& player : result.at("players").as_array())
            for (const char* key : {"mean_ms", "max_ms", "cpu_ms"}) player.as_object().erase(key);
        outcomes.push_back(boost::json::serialize(result));
    }
    return outcomes;
}

struct JavaGame : Scratch {
    /// The jar that is started holds only a manifest.
    JavaGame() {
        static const std::pair<std::string, std::string> jars = build();
        write_file("game/referee.jar", jars.first);
        write_file("game/lib/classes.jar", jars.second);
        write_file("game/rules", "");
    }

    static std::pair<std::string, std::string> build() {
        write_file("manifest", "Main-Class: Unruly\nClass-Path: lib/classes.jar\nAdd-Opens: java.base/java.lang\n");
        const std::string source = ARENA_SOURCE_DIR "/tests/harness/java_referee/Unruly.java";
        for (const Words& command :
             {Words{"javac", "-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline", "-d", "classes", source},
              {"jar", "cf", "classes.jar", "-C", "classes", "."},
              {"jar", "cfm", "referee.jar", "manifest"}}) {
            const Finished built = run(command);
            BOOST_TEST_REQUIRE(built.code == 0, built.err);
        }
        return {read_file("referee.jar"), read_file("classes.jar")};
    }

    static void write_game(const std::string& keys, const std::string& words,
                           const std::string& start = "-jar referee.jar") {
        write_file(game_file, fmt::format("{}referee = '''java -Djvms={} {} {}'''\n", keys,
                                          fs::absolute("jvms").string(), start, words));
    }

    /// Returns the number of JVMs that its three matches took by default.
    std::size_t compare(const Words& bots = two_bots, const Words& flags = {}) {
        std::map<std::string, Words> outcomes;
        for (const std::string use : {"new", "default"}) {
            fs::remove("jvms");
            fs::remove("out.jsonl");
            const Finished batch =
                run_arena(Words{"batch", game_file, "--seeds", "1-3", "--games", "3", "-j", "1", "--keep-going"} +
                          to_file + bots + flags + (use == "new" ? Words{"--jvm", "new"} : Words()));
            outcomes[use] = outcomes_in("out.jsonl");
            BOOST_TEST_REQUIRE(outcomes[use].size() == 3U, batch.err);
            if (use == "new") BOOST_TEST(jvms_used() == 3U);
            said = batch.err;
        }
        BOOST_TEST(outcomes["default"] == outcomes["new"], boost::test_tools::per_element());
        results = read_file("out.jsonl");
        return jvms_used();
    }

    std::size_t compare_old(const std::string& habit) {
        write_game(old_protocol, habit);
        return compare();
    }

    std::size_t compare_engine(const std::string& habit, const std::string& keys = {}) {
        write_game("protocol = 'scores'\n" + keys, habit + " {seed} {bots}");
        return compare();
    }

    std::string said;
    std::string results;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(java_referees, JavaGame)

BOOST_AUTO_TEST_CASE(one_jvm_plays_all_matches_with_new_static_fields_and_properties) {
    for (const std::string habit : {"none", "exit", "opens", "linked", "'reads on'", "'throws after'"})
        BOOST_TEST(compare_old(habit) == 1U, habit);
    BOOST_TEST(!contains(results, "\"void\""));
    BOOST_TEST(!contains(said, "JVM"));
}

BOOST_AUTO_TEST_CASE(an_engine_is_kept_however_it_ends_its_output) {
    for (const std::string habit : {"exit", "hook", "late", "close"}) {
        BOOST_TEST(compare_engine(habit) == 1U, habit);
        BOOST_TEST(!contains(results, "\"void\""), habit);
    }
}

BOOST_AUTO_TEST_CASE(a_class_path_and_options_for_java_are_taken_as_they_are) {
    write_game(old_protocol, "none", R"(-ea -Xmx200m "-Dlevel=a b" -cp "lib/*" Unruly)");
    BOOST_TEST(compare(two_bots, {"--record", "replays"}) == 1U);
    write_game("protocol = 'scores'\n", "none {seed} {bots}", "-Dlevel={seed} -jar referee.jar");
    BOOST_TEST(compare() >= 2U);
    check_says(said, "other options for Java");
}

BOOST_AUTO_TEST_CASE(a_contests_tester_is_kept) {
    write_game("protocol = 'solver'\nseeds = [1, 9]\n", "exit {seed} {bot1}");
    BOOST_TEST(compare({saying("40")}) == 1U);
    check_says(results, "\"score\":43");
}

BOOST_AUTO_TEST_CASE(a_jvm_that_is_left_in_doubt_plays_no_more) {
    for (const std::string habit : {"thread", "daemon", "locale", "halt", "child"}) {
        BOOST_TEST(compare_engine(habit) == 3U, habit);
        BOOST_TEST(!contains(results, "\"void\""), habit);
    }
    std::istringstream children(read_file("game/children"));
    for (pid_t child = 0; children >> child;) BOOST_TEST(is_gone(child));
}

BOOST_AUTO_TEST_CASE(a_referee_that_crashes_or_hangs_fails_as_in_a_new_jvm) {
    compare_old("crash");
    check_says(results, "IllegalStateException: on purpose");
    compare_engine("fail");
    check_says(results, "exited with status 7");
    compare_engine("hang", "match_timeout_s = 4\n");
    check_says(results, "did not finish in 4 s");
}

BOOST_AUTO_TEST_CASE(a_bot_that_crashes_gets_no_second_try) {
    write_game(old_protocol, "none");
    arena_json(Words{"batch", game_file, "--games", "4", "-j", "1", saying("1"), "echo >> starts; exit 1"} + to_file);
    BOOST_TEST(occurrences(read_file("out.jsonl"), "bot_dropped") == 4U);
    BOOST_TEST(read_file("starts").size() == 4U);
}

BOOST_AUTO_TEST_CASE(no_bot_and_none_of_its_spare_output_reaches_the_next_match) {
    const std::string counter =
        "echo >> starts; n=0; while read -r line; do n=$((n + 1)); printf '%s\\n99\\n' $n; done";
    write_game("protocol = 'scores'\n", "none {seed} {bots}");
    write_file("starts", ""); // A bot is named after a file in its command, so that must be there for both runs.
    BOOST_TEST(compare({counter, saying("2")}) == 1U);
    BOOST_TEST(read_file("starts").size() == 6U);
    for (const auto& [index, result] : results_in({"out.jsonl"}))
        BOOST_TEST(number_at(result, "/players/0/score") + number_at(result, "/players/1/score") ==
                   3 + 2 * number_at(result, "/seed"));
}

BOOST_AUTO_TEST_CASE(no_jvm_outlives_the_arena) {
    for (const auto& [keys, words] :
         {std::pair<std::string, std::string>(old_protocol, "hang"), {"protocol = 'scores'\n", "hang {seed} {bots}"}})
        for (const int signal : {0, SIGTERM, SIGKILL}) {
            BOOST_TEST_CONTEXT(words << ", signal " << signal) {
                write_game(keys, words);
                fs::remove("jvms");
                Running batch(
                    Words{ARENA_BINARY, "batch", game_file, "--seeds", signal == 0 ? "1,3" : "1,2", "-j", "1"} +
                    two_bots);
                // The third match is the first with the second seed.
                BOOST_TEST_REQUIRE(eventually([] { return occurrences(read_file("jvms"), "\n") >= 3; }));
                if (signal != 0) kill(batch.pid(), signal);
                batch.wait();
                const pid_t jvm = std::stoi(read_file("jvms"));
                BOOST_TEST(jvms_used() == 1U);
                BOOST_TEST(eventually([&] { return is_gone(jvm); }));
            }
        }
}

BOOST_AUTO_TEST_CASE(a_match_that_a_kept_jvm_might_change_is_played_again_in_a_new_one) {
    for (const std::string habit : {"enums", "cards", "hands", "classes", "days", "pairs"}) {
        write_game(old_protocol, habit);
        BOOST_TEST(compare(two_bots, {"--record", "replays"}) == 4U, habit);
        check_says(said, "in the order of identity hashes, at Unruly.java:");
    }
    arena_json({"batch", game_file, "--games", "3", "-j", "1", "--jvm", "kept", two_bots[0], two_bots[1]});
    BOOST_TEST(jvms_used() == 1U);
    BOOST_TEST(compare_old("shuffled") == 4U);
    check_says(said, "whose order each JVM draws once, at Unruly.java:");
    BOOST_TEST(compare_old("zone") == 4U);
    check_says(said, "sets the property user.timezone");
    check_says(refusal_of(Words{"batch", game_file, "--jvm", "old"} + two_bots), "--jvm must be safe, new or kept");
}

BOOST_AUTO_TEST_CASE(a_league_keeps_a_jvm_unless_it_writes_to_its_working_copy) {
    for (const auto& [habit, jvms] : {std::pair("none", 1U), {"note", 3U}}) {
        fs::remove_all("l");
        write_game(old_protocol, habit);
        done({"new", "l", game_file, "--timeout", "30000"});
        done({"add", "l", number_bot("a.sh", "1"), number_bot("b.sh", "2")});
        fs::remove("jvms");
        done({"run", "l", "--games", "3", "-j", "1"});
        BOOST_TEST(jvms_used() == jvms, habit);
    }
}

BOOST_AUTO_TEST_CASE(a_java_that_lacks_the_hosts_modules_still_plays) {
    const std::string java = support::find_program("java");
    write_file("jre/java", fmt::format("#!/bin/sh\nexec '{}' --limit-modules java.base \"$@\"\n", java), true);
    write_game(old_protocol, "none");
    const Finished batch =
        run(Words{"env", fmt::format("PATH={}:{}", fs::absolute("jre").string(), std::getenv("PATH")), ARENA_BINARY,
                  "batch", game_file, "--games", "2"} +
            two_bots);
    BOOST_TEST(batch.code == 0, batch.err);
    BOOST_TEST(jvms_used() == 2U);
    check_says(batch.err, "each match gets a new JVM");
}

BOOST_AUTO_TEST_SUITE_END()
