#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <regex>

using namespace testing;

namespace {

struct Installed : Scratch {
    Installed() {
        const Finished done = run({CMAKE_COMMAND, "--install", ARENA_BUILD_DIR, "--prefix", "root"});
        BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
    }

    /// What a Tab offers after these words, split as bash splits them.
    static std::string completions(const Words& words) {
        return run(Words{"bash", "-c",
                         R"(. root/share/bash-completion/completions/arena; COMP_WORDS=(arena "$@"); COMP_CWORD=$#
                            _arena root/bin/arena; printf %s "${COMPREPLY[*]}")",
                         "bash"} +
                   words)
            .out;
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(install, Installed)

BOOST_AUTO_TEST_CASE(the_installed_binary_alone_plays_every_game) {
    std::filesystem::rename("root/bin/arena", "an arena");
    std::filesystem::remove_all("root");
    for (const std::string& game : game_names()) {
        for (const std::string& bot : bundled_bots_of(game)) {
            const Finished done =
                run({"./an arena", "play", game, bot, bot, "--json", "--turns", "5", "--timeout", "0"});
            BOOST_TEST(occurrences(done.out, R"("status":"ok")") == 2, done.out << done.err);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_manual_page_has_every_command_and_flag) {
    const std::string roff = run({"gzip", "-dc", "root/share/man/man1/arena.1.gz"}).out;
    const std::string page = std::regex_replace(roff, std::regex(R"(\\-)"), "-");
    for (const char* command : {"play", "batch", "tune", "report", "replay", "check", "new", "games", "bot"}) {
        BOOST_TEST(contains(page, std::string(".SS arena ") + command));
        const std::string help = run_arena({command, "--help"}).out;
        const std::regex flag("--[a-z-]+");
        for (std::sregex_iterator found(help.begin(), help.end(), flag); found != std::sregex_iterator(); ++found)
            BOOST_TEST(contains(page, found->str()), found->str());
    }
}

BOOST_AUTO_TEST_CASE(bash_completes_commands_games_bots_flags_and_settings) {
    BOOST_TEST(completions({"re"}) == "report replay");
    BOOST_TEST(completions({"play", "--seed", "1", ""}) == fmt::to_string(fmt::join(game_names(), " ")));
    for (const std::string& game : game_names())
        BOOST_TEST(completions({"play", game, "@"}) == fmt::to_string(fmt::join(bundled_bots_of(game), " ")));
    BOOST_TEST(completions({"play", "8d", "@", "h"}) == "@hunter");
    BOOST_TEST(completions({"batch", "--json", "halite", "--set", "width", "=", "32", "@"}) ==
               "@miner @fleet @prospector");
    BOOST_TEST(completions({"check", "8d", "--sand"}) == "--sandbox --sandbox-read");
    BOOST_TEST(completions({"play", "8d", "--set", "dam"}) == "damage_min= damage_max=");
    BOOST_TEST(completions({"new", "8d", "p"}) == "perl python");
    BOOST_TEST(completions({"new", "g"}) == "game");
    BOOST_TEST(completions({"new", "game", ""}) == "perl python");
    write_file("tag.game.toml", "referee = 'true'\n[settings.field2]\ndefault = 1\n");
    BOOST_TEST(completions({"play", "ta"}) == "tag.game.toml");
    BOOST_TEST(completions({"play", "tag.game.toml", "--set", "f"}) == "field2=");
    BOOST_TEST(completions({"play", "8d", "my"}) == "");
}

BOOST_AUTO_TEST_SUITE_END()
