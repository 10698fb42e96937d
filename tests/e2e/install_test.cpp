#include "tests/harness/play.hpp"
#include "tests/harness/terminal.hpp"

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

    /// What a Tab offers in bash at the end of this line.
    static std::string completions(const std::string& line) {
        return run({"bash", "-c",
                    R"(. root/share/bash-completion/completions/arena; COMP_LINE="arena $0"; COMP_POINT=${#COMP_LINE}
                       _arena root/bin/arena "${0##*[ =]}"; printf %s "${COMPREPLY[*]}")",
                    line})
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
    BOOST_TEST(completions("re") == "report replay");
    BOOST_TEST(completions("play --seed 1 ") == fmt::to_string(fmt::join(game_names(), " ")));
    for (const std::string& game : game_names())
        BOOST_TEST(completions("check " + game + " @") == fmt::to_string(fmt::join(bundled_bots_of(game), " ")));
    BOOST_TEST(completions("play 8d @h") == "@hunter @human");
    BOOST_TEST(completions("batch --json halite --set width=32 @") == "@miner @fleet @prospector");
    BOOST_TEST(completions("check 8d --sand") == "--sandbox --sandbox-read");
    BOOST_TEST(completions("play 8d --set dam") == "damage_min= damage_max=");
    BOOST_TEST(completions("new 8d p") == "perl python");
    BOOST_TEST(completions("new g") == "game");
    BOOST_TEST(completions("new game ") == "perl python");
    write_file("tag.game.toml", "referee = 'true'\n[settings.field2]\ndefault = 1\n");
    BOOST_TEST(completions("play ta") == "tag.game.toml");
    BOOST_TEST(completions("play tag.game.toml --set f") == "field2=");
    BOOST_TEST(completions("play 8d my") == "");
    BOOST_TEST(completions("play 8d --set rules=") == "original contest");
    BOOST_TEST(completions("play 8d --clock=") == "wall cpu");
    BOOST_TEST(completions("tune 8d --keep ") == "all faults");
    BOOST_TEST(completions("help league r") == "retire run");
    BOOST_TEST(completions("league s") == "show");
    BOOST_TEST(completions("completion ") == "bash zsh fish");
    BOOST_TEST(completions("play nothing --set ") == "");
    BOOST_REQUIRE(run_arena({"league", "new", "a league", "halite"}).code == 0);
    BOOST_TEST(completions("league add 'a league' @f") == "@fleet");
}

BOOST_AUTO_TEST_CASE(a_tab_completes_in_each_shell_that_is_installed) {
    const std::string path = "PATH=" + std::filesystem::absolute("root/bin").string() + ':' + std::getenv("PATH");
    write_file("my bot.pl", "");
    write_file(".bashrc", "PS1='ready> '; source <(arena completion bash)\n");
    write_file(".zshrc",
               "PS1='ready> '; fpath=(~/root/share/zsh/site-functions $fpath); autoload compinit; compinit -u\n");
    write_file(".config/fish/config.fish", "function fish_prompt; echo -n 'ready> '; end\n"
                                           "set fish_autosuggestion_enabled 0\n"
                                           "source root/share/fish/vendor_completions.d/arena.fish\n");
    // Without this folder, fish sets out to read all manual pages.
    std::filesystem::create_directories(".local/share/fish/generated_completions");
    const std::string home = "HOME=" + std::filesystem::current_path().string();
    for (const std::string shell : {"bash", "zsh", "fish"}) {
        if (run({"sh", "-c", "command -v " + shell}).code != 0) continue;
        Terminal terminal(
            {"env", "-u", "XDG_CONFIG_HOME", "-u", "XDG_DATA_HOME", "-u", "ZDOTDIR", path, home, shell, "-i"});
        BOOST_TEST_REQUIRE(terminal.shows("ready>"));
        for (const auto& [keys, line] : {std::pair("arena pl\t", "arena play"),
                                         {"8\t@wa\t", "play 8d @walker"},
                                         {"my\t", "@walker my\\ bot.pl"},
                                         {"--set rul\tcon\t", "bot.pl --set rules=contest"}}) {
            terminal.press(keys);
            const bool shown = terminal.shows(line);
            BOOST_TEST_REQUIRE(shown, shell << " lacks " << line << " in\n" << terminal.screen());
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
