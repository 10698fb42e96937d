#include "tests/e2e/kits.hpp"

#include <boost/test/unit_test.hpp>

#include <regex>

using namespace testing;
namespace fs = std::filesystem;

namespace {

struct Trial {
    Words flags; ///< They leave out what a starter cannot foresee: a team-mate's step, a Snorg's chase.
    int least_score = 0;
};

/// What more is asked of a game's starters. A starter keeps its health in 8D, and ends richer than it began in the
/// others.
const std::map<std::string, Trial> trials{{"8d", {{"--set", "team_size=1"}, 100}},
                                          {"botwar", {{"--set", "beasts_move=false"}, 1001}},
                                          {"halite", {{}, 5001}}};

/// A script as a user would type it, with the program on the PATH.
Finished shell(const std::string& script) {
    return run({"sh", "-ec", "PATH=\"$0:$PATH\"\n" + script, fs::path(ARENA_BINARY).parent_path()});
}

Finished run_probe(const std::string& game, const std::string& language, const std::string& input) {
    make_probe(game, language, game);
    return run({language + "/run"}, input);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(starter_kits, Scratch)

BOOST_AUTO_TEST_CASE(every_starter_plays_without_errors_follows_the_seed_and_passes_check) {
    for (const std::string& game : game_names()) {
        const bool has_trial = trials.contains(game);
        const Trial trial = has_trial ? trials.at(game) : Trial{};
        for (const auto& [language, starter] : starters) {
            BOOST_TEST_INFO_SCOPE(game << " in " << language);
            const std::string bot = game + '-' + language;
            if (!has_trial && !fs::exists(fs::path(ARENA_SOURCE_DIR "/bots/kits") / language / game)) {
                BOOST_TEST(refusal_of({"new", game, language, bot}) != "");
                continue;
            }
            BOOST_TEST(contains(run_arena({"new", game, language, bot}).out, bot + '/' + starter));
            const Words match =
                Words{"play", game, bot, "--seed", "5", "--turns", "150", "--timeout", "0"} + trial.flags;
            const boost::json::value result = arena_json(match);
            BOOST_TEST(text_at(result, "/players/0/status") == "ok", text_at(result, "/players/0/detail"));
            BOOST_TEST(number_at(result, "/players/0/errors") == 0, result.at("players").at(0).at("first_error"));
            if (has_trial) {
                BOOST_TEST(number_at(result, "/turns") == 150);
                BOOST_TEST(number_at(result, "/players/0/score") >= trial.least_score);
            }
            BOOST_TEST(text_at(arena_json(match), "/digest") == text_at(result, "/digest"));
            const Finished check = run_arena({"check", game, bot, "--timeout", "0"});
            BOOST_TEST(check.code == 0, check.out << check.err);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_8d_kits_read_every_message_and_write_every_command_alike) {
    using namespace std::string_literals;
    const std::string request = "ENVIRONS\nI+=A\nJ-=BHEALTH=1\r\0é\nK+=-BOT TEAM 1 HEALTH 64\nL+=B\xff\xfe\n"
                                "P-=-BOT TEAM 0 HEALTH 7\nSTATS\nHEALTH=90\n"s;
    const std::string input =
        "TEAM:1\nID:5\n" + request + "ERROR\n" + request + "I+=Bfar\n" + request + request + request + "DIED\n";
    for (const auto& [language, starter] : starters) {
        BOOST_TEST_INFO_SCOPE(language);
        const Finished done = run_probe("8d", language, input);
        BOOST_TEST(done.code == 0);
        BOOST_TEST(done.out == "MOVE I+\nLOOK P+\nPLACEHEALTH=1\r\0é I+\nATTACK P-\nWAIT\n"s);
        BOOST_TEST(done.err ==
                   "1 5 90 7 0 -\n1 5 90 7 1 -\n1 5 90 7 0 far\n1 5 90 7 0 -\n1 5 90 7 0 -\n[MARK] P- red a b\n");
    }
}

BOOST_AUTO_TEST_CASE(the_botwar_kits_read_every_message_and_write_every_command_alike) {
    const std::string input =
        "Welcome(name=ann,apocalypse=9,round=0,maxslaves=4)\n"
        "React(generation=1,name=kid,time=3,energy=-5,slaves=2,master=-4:2,collision=0:1,mood=calm,"
        "view=____P"
        "_WW__"
        "_BS__"
        "_____"
        "____b)\nGoodbye(energy=12)\n";
    for (const auto& [language, starter] : starters) {
        BOOST_TEST_INFO_SCOPE(language);
        const Finished done = run_probe("botwar", language, input);
        BOOST_TEST(done.code == 0);
        BOOST_TEST(done.out == "\nMove(direction=1:-1)|Spawn(direction=-1:0,energy=150,name=x,job=a;b)|Set(home=-4:2)|"
                               "Explode(size=5)|Say(text=kid)|Status(text=calm)|Log(text=f[x]:/)|"
                               "MarkCell(position=2:-2,color=#8888ff)|DrawLine(from=0:1,to=-4:2,color=#cccccc)\n\n");
        BOOST_TEST(done.err == "welcome 4\nann 1 3 -5 2\n[MARK] 6 -4 #0f0 food\ngoodbye 12\n");
    }
}

BOOST_AUTO_TEST_CASE(the_halite_kits_read_every_message_and_write_every_command_alike) {
    const std::string start = "{\"MAX_TURNS\":9}\n2 1\n0 3 2\n1 1 0\n4 3\n1 2 3 4\n5 6 7 8\n9 9 9 9\n";
    // The way north is taken and the way west wraps. The ship can pay for it in the first turn only.
    const std::string fleets = "0 1 0 10\n0 0 2 0\n1 2 1 6000\n7 2 2 0\n5 0 0 40\n0 2 1\n";
    for (const auto& [language, starter] : starters) {
        BOOST_TEST_INFO_SCOPE(language);
        const Finished done =
            run_probe("halite", language, start + "1\n" + fleets + "1\n0 0 409\n2\n" + fleets + "1\n0 0 410\n");
        BOOST_TEST(done.code == 0);
        BOOST_TEST(done.out == "probe\nm 5 w c 7 g\nm 5 o c 7 g\n");
        BOOST_TEST(done.err == "1 9 6000 2 409 2\n[MARK] 3 2 yellow \n2 9 6000 2 410 2\n[MARK] 3 2 yellow \n");
    }
}

BOOST_AUTO_TEST_CASE(a_cpp_kit_is_compiled_only_after_a_change) {
    run_arena({"new", "8d", "C++", "bot"});
    write_file("bot/bot.cpp", "int main() {}");
    BOOST_TEST(run({"bot/build"}).code == 0);
    BOOST_TEST(shell("cp -r bot copy; CXX=false copy/build").code == 0);
    write_file("copy/wire.hpp", "");
    BOOST_TEST(shell("CXX=false copy/build").code != 0);
}

BOOST_AUTO_TEST_CASE(nothing_is_written_over_a_file_or_after_a_typo) {
    write_file("mine/run", "precious");
    BOOST_TEST(contains(refusal_of({"new", "8d", "py", "mine"}), "mine/run exists already"));
    BOOST_TEST(contains(refusal_of({"new", "8d", "py", "mine/run"}), "cannot make the folder mine/run"));
    BOOST_TEST(contains(refusal_of({"new", "8d", "pyton", "other"}), "'python'? Valid: cpp, js, perl, python"));
    BOOST_TEST(contains(refusal_of({"new", "9d", "perl", "other"}), "unknown game"));
    BOOST_TEST(shell("find . -mindepth 1").out == "./mine\n./mine/run\n");
    BOOST_TEST(read_file("mine/run") == "precious");
}

BOOST_AUTO_TEST_CASE(the_printed_command_plays_whatever_the_folder_is_called) {
    for (const char* folder : {"it's $HOME; a/bot", "@hunter"}) {
        const std::string out = run_arena({"new", "8D", "Perl", folder}).out;
        const std::size_t start = out.find("arena play");
        const Finished done = shell(out.substr(start, out.find('\n', start) - start) + " --turns 3 --json");
        BOOST_TEST(contains(done.out, folder + std::string(R"(","rank")")), done.out << done.err);
        BOOST_TEST(!contains(done.out, R"("command":"@hunter")"));
    }
}

BOOST_AUTO_TEST_CASE(the_tutorial_works_as_it_is_written) {
    const std::string page = read_file(ARENA_SOURCE_DIR "/docs/guides/tutorial.md");
    const std::regex fenced("```(sh|python)\n([^`]*)```");
    Words said;
    for (std::sregex_iterator block(page.begin(), page.end(), fenced), end; block != end; ++block) {
        const std::string code = block->str(2);
        if (block->str(1) == "python") {
            const std::string bot = read_file("my_bot/bot.py");
            write_file("my_bot/bot.py",
                       bot.substr(0, bot.find("def decide")) + code + bot.substr(bot.find("\n\nplay(")));
            continue;
        }
        // A loaded machine must not change the matches.
        const std::string patient = std::regex_replace(code, std::regex("arena (play|batch|check)"), "$& --timeout 0");
        const Finished done = shell(patient);
        BOOST_REQUIRE_MESSAGE(done.code == 0, code << done.out << done.err);
        said.push_back(done.out);
    }
    BOOST_REQUIRE_EQUAL(said.size(), 5U);
    // The display plays 100 turns in ten seconds.
    const std::string events = run_arena({"replay", "first.replay", "--events"}).out;
    for (const std::string player : {"my_bot", "hunter"})
        BOOST_TEST(std::regex_search(events, std::regex(R"("turn":\d\d?,"kind":"hit","seat":\d,"player":")" + player)));
    BOOST_TEST(std::regex_search(said[2], std::regex(R"(METRIC +hunter +my_bot[^]*deaths_by_burning +\d +4)")),
               said[2]);
    const std::string burns = contains(said[3], "my_bot wins") ? R"(\nburns +[1-9])" : R"(\nburns +\d+ +[1-9])";
    BOOST_TEST(!std::regex_search(said[3], std::regex(burns)), said[3]);
    BOOST_TEST(contains(said[4], ", stronger (50 Elo rather than 0)"), said[4]);
}

BOOST_AUTO_TEST_SUITE_END()
