// The home screen, on a pseudo-terminal.

#include "tests/harness/play.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>

#include <sys/stat.h>

#include <csignal>

using namespace testing;

namespace {

namespace fs = std::filesystem;

const std::string waiting_bot = "while read -r line; do case $line in HEALTH=*) echo WAIT;; esac; done\n";

struct Home : Terminal {
    explicit Home(const Words& environment = {}) : Terminal(environment + Words{ARENA_BINARY}) {
        expect("", "5 Leagues");
    }

    void expect(std::string_view keys, std::string_view text) {
        press(keys);
        const bool shown = shows(text);
        BOOST_TEST_REQUIRE(shown, text << " is not in\n" << screen());
    }

    void widen() {
        resize(200, 48);
        BOOST_TEST_REQUIRE(eventually([&] { return contains(screen(), std::string(60, ' ') + "? help"); }));
    }

    /// Waits for the end of an action, and returns what it has left on the screen.
    std::string go_back() {
        BOOST_TEST_REQUIRE(eventually([&] { return output().ends_with("Press Enter to go back. "); }));
        BOOST_TEST(is_restored());
        std::string text = screen();
        expect("\n", "5 Leagues");
        return text;
    }

    void leave() {
        press("q");
        BOOST_TEST(exit_code() == 0);
        BOOST_TEST(is_restored());
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(home, Scratch)

BOOST_AUTO_TEST_CASE(a_newcomer_sees_a_bot_of_their_own_fight_by_pressing_enter) {
    Home home;
    home.expect("", "arena new 8d python my_bot");
    home.expect("\n", "The bot's folder: my_bot");
    home.press("\n");
    BOOST_TEST(contains(home.go_back(), "Your bot is my_bot/bot.py"));
    home.expect("", "arena play 8d my_bot @hunter");
    home.expect("\n", "/1000");
    home.press("q");
    BOOST_TEST(contains(home.go_back(), "$ arena play 8d my_bot @hunter"));
    home.expect("n", "arena new 8d python my_bot_2");
    home.leave();
}

BOOST_AUTO_TEST_CASE(it_opens_at_the_game_of_a_starter_bot) {
    BOOST_REQUIRE(run_arena({"new", "halite", "perl", "bots/sailor"}).code == 0);
    Home home;
    home.expect("", "arena check halite bots/sailor");
    BOOST_TEST(!contains(home.screen(), "@hunter"));
    home.expect("1k", "@forager");
    BOOST_TEST(home.lacks("sailor"));
    home.leave();
}

BOOST_AUTO_TEST_CASE(a_project_is_one_bot_and_examples_deep_in_it_do_not_take_the_cursor) {
    for (const char* file : {"big/CMakeLists.txt", "big/part.cpp", "big/lib/CMakeLists.txt", "big/old/run"})
        write_file(file, "");
    BOOST_REQUIRE(run_arena({"new", "game", "perl", "big/a/toy"}).code == 0);
    Home home;
    home.widen();
    home.expect("", "arena new 8d python my_bot");
    home.expect("", "big/old/");
    for (const char* part : {"part.cpp", "big/lib"}) BOOST_TEST(!contains(home.screen(), part), part);
    home.expect("1jjj", "big/a/toy/bot.pl");
    home.leave();
}

BOOST_AUTO_TEST_CASE(what_an_action_writes_is_listed_and_opens) {
    Home home;
    home.widen();
    home.expect("j jj", "arena play 8d @builder @walker");
    home.expect("ljf--turns 3 --timeout 0 --no-tui", "--record builder-walker.replay --turns 3 --timeout 0 --no-tui");
    home.press("\n");
    BOOST_TEST(contains(home.go_back(), "after 3 turns"));
    home.expect("", "--record builder-walker_2.replay --turns 3");
    home.press("jjf--games 2 --turns 2 --timeout 0 --no-tui\n");
    BOOST_TEST(contains(home.go_back(), "2 matches of 8d"));

    home.expect("3", "after 3 turns");
    home.expect("\n", "turn 3/3");
    home.expect("q", "5 Leagues");
    home.expect("4", "arena report builder-walker.jsonl");
    home.expect("", "2 matches of 8d");
    home.expect("\n", "its losses, faults and worst seeds");
    home.expect("q", "5 Leagues");
    home.press("w");
    home.go_back();
    BOOST_TEST(fs::exists("builder-walker.html"));

    home.press("5\n\x15our league\n");
    home.go_back();
    home.expect("", "arena league add 'our league' @walker");
    home.leave();
}

BOOST_AUTO_TEST_CASE(the_command_that_is_shown_is_the_one_that_runs_whatever_the_name) {
    for (const std::string name : {"-rf it's.sh", "@home.sh", "a\x1b[31m\n$(b).sh", "机器人 x=1.sh", "\xff.sh"}) {
        write_file(name, "echo \"$0\" >>ran\n" + waiting_bot);
        Home home({"EDITOR=sh -c 'printf %s \"$0\" >edited'"});
        home.widen();
        home.expect("j", "e Edit");
        BOOST_TEST(!contains(home.output(), "\x1b[31m\n"));
        const std::string screen = home.screen();
        std::string shown = screen.substr(screen.find("arena play"));
        shown.resize(shown.find("  "));

        home.press("f--turns 1 --timeout 0 --no-tui\n");
        BOOST_TEST(contains(home.go_back(), "$ " + shown + " --turns 1"));
        const std::string by_home = read_file("ran");
        BOOST_TEST(contains(by_home, '/' + name + '\n'));
        fs::remove("ran");
        run({"bash", "-c", R"(arena() { "$0" "$@" --turns 1 --timeout 0; }; )" + shown, ARENA_BINARY});
        BOOST_TEST(read_file("ran") == by_home, shown);

        home.press("e");
        BOOST_TEST(eventually([&] { return fs::exists("edited") && read_file("edited").ends_with(name); }));
        BOOST_TEST(!read_file("edited").starts_with('-'));
        for (const std::string& file : Words{name, "ran", "edited"}) fs::remove(file);
    }
}

BOOST_AUTO_TEST_CASE(pasted_text_is_only_text_and_a_name_taken_meanwhile_is_spared) {
    Home home({"HOME=" + fs::absolute("me").string()});
    home.widen();
    home.expect("j", "--record walker-hunter.replay");
    BOOST_TEST(contains(home.output(), "\x1b[?2004h"));
    home.expect("\x1b[200~report\n\x1b[201~ljf\x1b[200~--turns 3 --no-tui\n --log-dir ~/logs\x1b[201~",
                "--turns 3 --no-tui --log-dir " + fs::absolute("me/logs").string());
    write_file("walker-hunter.replay", "");
    home.press("\n");
    BOOST_TEST(contains(home.go_back(), "after 3 turns"));
    BOOST_TEST(read_file("walker-hunter.replay").empty());
    BOOST_TEST((fs::exists("walker-hunter_2.replay") && fs::exists("me/logs") && !fs::exists("~")));
    home.leave();
    BOOST_TEST(home.output().rfind("\x1b[?2004l") > home.output().rfind("\x1b[?2004h"));
}

BOOST_AUTO_TEST_CASE(looking_around_runs_nothing_and_survives_wrong_files) {
    const std::string trap = "#!/bin/sh\ntouch " + fs::absolute("ran").string() + '\n';
    for (const char* program :
         {"loose.sh", "folder/run", "folder/build", "game/judge.sh", "game/player.sh", "bin/python3"})
        write_file(program, trap, true);
    write_file("game/tag.game.toml", "referee = 'judge.sh'\n");
    write_file("wrong.game.toml", "referee = \n");
    write_file("wrong.replay", "no replay");
    write_file("other.jsonl", "{\"a\":1}\n");
    write_file("kaggle/league.toml", "format = 2\ngame = 'kaggle:connectx'\nplayers = 2\nflags = []\nreplay_mb = 0\n");
    write_file("node_modules/x/run", trap, true);
    mkfifo("pipe.jsonl", 0600);
    fs::create_directory_symlink(".", "loop");

    Home home({"PATH=" + fs::absolute("bin").string() + ':' + std::getenv("PATH")});
    home.widen();
    home.expect("", "arena play game/tag.game.toml game/player.sh");
    home.expect("1kkkk2/loose\n", "arena play 8d loose.sh @hunter");
    home.expect("1jjj", "wrong.game.toml:1:");
    home.expect("/tag\n2", "arena play game/tag.game.toml");
    home.expect("/player\n", "arena play game/tag.game.toml game/player.sh game/player.sh");
    home.expect("3", "arena replay wrong.replay");
    home.expect("5", "Open it to see the standings of kaggle:connectx");
    for (const char* unlisted : {"other.jsonl", "pipe.jsonl", "node_modules", "loop/", "judge.sh", "folder/build"})
        BOOST_TEST(!contains(home.output(), unlisted), unlisted);

    home.press("3\n");
    const std::string failure = home.go_back();
    BOOST_TEST(contains(failure, "arena: cannot open wrong.replay"), failure);
    BOOST_TEST(contains(failure, "status 2"));
    home.leave();
    BOOST_TEST(!fs::exists("ran"));
}

BOOST_AUTO_TEST_CASE(ctrl_c_ends_an_action_and_a_signal_ends_both) {
    write_file("slow.sh", "echo $$ >pid; exec sleep 1000\n");
    const auto started_bot = [] {
        BOOST_TEST_REQUIRE(eventually([] { return read_file("pid").ends_with('\n'); }));
        const pid_t bot = std::stoi(read_file("pid"));
        fs::remove("pid");
        return bot;
    };
    Home home;
    home.press("jf--timeout 0 --set team_size=1\n");
    const pid_t first = started_bot();
    home.press("\x03");
    BOOST_TEST(contains(home.go_back(), "status 130"));
    BOOST_TEST(is_gone(first));

    home.press("\n");
    const pid_t second = started_bot();
    kill(home.pid(), SIGTERM);
    BOOST_TEST(home.exit_code() == 128 + SIGTERM);
    BOOST_TEST(home.is_restored());
    BOOST_TEST(is_gone(second));
}

BOOST_AUTO_TEST_CASE(one_huge_folder_does_not_hide_its_neighbours) {
    write_file("data/0", "");
    for (int number = 1; number <= 20'001; ++number) fs::create_hard_link("data/0", fmt::format("data/{}.txt", number));
    write_file("zoo/last.replay", "");
    Home home;
    home.expect("", "too many files to list them all");
    home.expect("3", "arena replay zoo/last.replay");
    home.leave();
}

BOOST_AUTO_TEST_CASE(it_survives_any_size_and_takes_the_mouse) {
    Home home;
    home.expect("?", "pick a bot as a rival");
    for (const auto& [columns, rows] : {std::pair(1, 1), {30, 8}, {12, 40}, {80, 24}}) {
        home.resize(columns, rows);
        home.press("?");
    }
    home.expect("?", "5 Leagues");
    home.expect("\x1b[M &$\x1b[M#&$", "arena games botwar");
    home.leave();
}

BOOST_AUTO_TEST_CASE(without_a_keyboard_or_a_screen_it_prints_the_help) {
    for (const Words& command : {Words{"sh", "-c", R"("$0" </dev/null)", ARENA_BINARY}, {"TERM=dumb", ARENA_BINARY}}) {
        Terminal terminal(command);
        BOOST_TEST(terminal.exit_code() == 0);
        BOOST_TEST(contains(terminal.output(), "Usage: arena"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
