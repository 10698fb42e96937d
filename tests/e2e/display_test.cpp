#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>
#include <sys/ptrace.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

using namespace testing;

namespace {

const std::string idle = "yes WAIT";

Words match(const Words& more, const std::string& bot = idle) {
    return Words{ARENA_BINARY, "play", "8d", bot, idle, "--name", "ann", "--name", "bob", "--seed", "7"} +
           Words{"--set", "team_size=1"} + more;
}

/// How often the process's threads have gone to sleep, and for how long they have run.
std::string activity(pid_t pid) {
    std::string counts;
    for (const auto& task : std::filesystem::directory_iterator(fmt::format("/proc/{}/task", pid))) {
        const std::string status = read_file(task.path() / "status");
        counts += status.substr(status.find("voluntary_ctxt_switches"));
        counts += contains(status, "(sleeping)") ? "asleep" : "awake";
    }
    return counts;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(display, Scratch)

BOOST_AUTO_TEST_CASE(a_match_pauses_steps_plays_on_and_leaves_its_summary) {
    Terminal terminal(match({"--paused", "--turns", "40"}));
    for (const char* part : {"turn 0/40", "paused", "[A0]", "Players", "q quit"})
        BOOST_TEST(terminal.shows(part), part);
    terminal.press("..");
    BOOST_TEST(terminal.shows("turn 2/40"));
    BOOST_TEST(terminal.shows("says WAIT"));
    terminal.press("0 ");
    BOOST_TEST(terminal.shows("A draw  turn limit, turn 40"), terminal.screen());
    BOOST_TEST(!terminal.is_restored());
    terminal.press("x");
    BOOST_TEST(terminal.shows("esc back"), terminal.screen());
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.is_restored());
    BOOST_TEST(terminal.shows("bob"));
}

BOOST_AUTO_TEST_CASE(a_paused_display_never_wakes) {
    Terminal terminal(match({"--paused"}));
    BOOST_TEST_REQUIRE(terminal.shows("TEAM:0"));
    BOOST_TEST(eventually([&] {
        const std::string before = activity(terminal.pid());
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        return activity(terminal.pid()) == before && !contains(before, "awake");
    }));
}

BOOST_AUTO_TEST_CASE(the_keys_work_while_a_bot_is_waited_for_and_quitting_scores_nothing) {
    Terminal terminal(match({"--timeout", "0"}, "echo thinking >&2; sleep 100"));
    BOOST_TEST(terminal.shows("waiting for A0"));
    BOOST_TEST(terminal.shows("thinking"));
    terminal.press("?");
    BOOST_TEST(terminal.shows("pause or play"));
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.is_restored());
    BOOST_TEST(terminal.shows("not scored"));
    BOOST_TEST(!contains(terminal.screen(), "bob"));
}

BOOST_AUTO_TEST_CASE(the_picture_comes_back_after_any_resize) {
    Terminal terminal(match({"--paused"}));
    BOOST_TEST_REQUIRE(terminal.shows("ID:0"));
    BOOST_TEST_REQUIRE(terminal.shows("q quit"));
    const std::string before = terminal.screen();
    for (const auto& [columns, rows] : {std::pair{1, 1}, {200, 60}, {2, 90}, {300, 1}}) {
        const std::size_t written = terminal.output().size();
        terminal.resize(columns, rows);
        BOOST_TEST(eventually([&] { return terminal.output().size() > written; }));
    }
    terminal.resize(80, 24);
    BOOST_TEST(terminal.shows(before), terminal.screen());
}

BOOST_AUTO_TEST_CASE(ctrl_z_gives_the_terminal_back_until_fg) {
    Terminal terminal(Words{"sh", "-mc", R"("$@"; echo "at the prompt"; read -r _; fg)", "sh"} + match({"--paused"}));
    BOOST_TEST_REQUIRE(terminal.shows("q quit"));
    terminal.press("\x1a");
    BOOST_TEST(terminal.shows("at the prompt"));
    BOOST_TEST(terminal.is_restored());
    terminal.press("\n");
    BOOST_TEST(terminal.shows("q quit"));
    terminal.press(".");
    BOOST_TEST(terminal.shows("turn 1/"));
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.is_restored());
}

BOOST_AUTO_TEST_CASE(a_signal_restores_the_terminal_whatever_the_display_is_doing) {
    const std::vector<std::pair<Words, std::string>> states{{match({"--paused"}), "paused"},
                                                            {match({"--timeout", "0"}, "sleep 100"), "waiting for"},
                                                            {match({"--turns", "1"}), "play again"}};
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        for (const auto& [command, sign] : states) {
            Terminal terminal(command);
            BOOST_TEST_REQUIRE(terminal.shows(sign));
            kill(terminal.pid(), signal);
            BOOST_TEST(terminal.exit_code() == 128 + signal, sign);
            BOOST_TEST(terminal.is_restored(), sign);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_stalled_terminal_holds_up_neither_the_match_nor_a_signal) {
    Terminal terminal(
        match({"--paused", "--speed", "100"}, "seq 50 | sed 's/.*/WAIT/'; grep -m 50 HEALTH= >seen; touch done; yes"));
    // The second picture, too: a display that is stuck in it would never read the key.
    BOOST_TEST_REQUIRE(terminal.shows("ID:0"));
    BOOST_TEST_REQUIRE(terminal.shows("q quit"));
    terminal.stop_reading();
    terminal.press(" ");
    BOOST_TEST(eventually([] { return std::filesystem::exists("done"); }));
    kill(terminal.pid(), SIGTERM);
    BOOST_TEST(terminal.exit_code() == 128 + SIGTERM);
    BOOST_TEST(terminal.has_normal_modes());
}

BOOST_AUTO_TEST_CASE(a_signal_restores_the_screen_also_on_a_machine_that_starves_the_display) {
    Terminal terminal(match({"--paused"}));
    BOOST_TEST_REQUIRE(terminal.shows("q quit"));
    std::vector<pid_t> held;
    for (const auto& task : std::filesystem::directory_iterator("/proc/" + std::to_string(terminal.pid()) + "/task")) {
        const pid_t thread = std::stoi(task.path().filename());
        if (thread == terminal.pid() || ptrace(PTRACE_SEIZE, thread, nullptr, nullptr) != 0) continue;
        ptrace(PTRACE_INTERRUPT, thread, nullptr, nullptr);
        waitpid(thread, nullptr, __WALL);
        held.push_back(thread);
    }
    BOOST_TEST(!held.empty());
    kill(terminal.pid(), SIGINT);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    for (const pid_t thread : held) ptrace(PTRACE_DETACH, thread, nullptr, nullptr);
    BOOST_TEST(terminal.exit_code() == 128 + SIGINT);
    BOOST_TEST(terminal.is_restored());
}

BOOST_AUTO_TEST_CASE(a_match_that_ignores_hangups_plays_to_its_end_without_its_terminal) {
    Terminal terminal(Words{"env", "--ignore-signal=HUP"} + match({"--paused", "--turns", "3"}));
    BOOST_TEST_REQUIRE(terminal.shows("q quit"));
    terminal.hang_up();
    BOOST_TEST(terminal.exit_code() == 1); // The summary cannot be written.
}

BOOST_AUTO_TEST_CASE(without_a_keyboard_the_match_ends_by_itself) {
    Terminal terminal(Words{"sh", "-c", R"(exec "$@" </dev/null)", "sh"} + match({"--paused", "--turns", "3"}));
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(contains(terminal.output(), "Players"));
    BOOST_TEST(terminal.is_restored());
    BOOST_TEST(terminal.shows("bob"));
}

BOOST_AUTO_TEST_CASE(the_picture_uses_only_what_the_terminal_has) {
    const auto output_with = [](const std::string& setting) {
        Terminal terminal(Words{setting} + match({"--paused"}));
        BOOST_TEST((terminal.shows("[A0]") && terminal.shows("q quit")), setting);
        return terminal.output();
    };
    BOOST_TEST(contains(output_with("NO_COLOR="), "\x1b[38;5;"));
    const std::string eight = output_with("TERM=screen");
    BOOST_TEST((contains(eight, "\x1b[36m") && !contains(eight, ";5;")));
    const std::string none = output_with("NO_COLOR=1");
    BOOST_TEST((!contains(none, "\x1b[36m") && !contains(none, ";5;") && !contains(none, "\x1b[40m")));
    BOOST_TEST(std::ranges::all_of(output_with("LC_ALL=C"), [](unsigned char byte) { return byte < 0x80; }));
}

// No system describes these two types.
BOOST_AUTO_TEST_CASE(a_terminal_that_the_system_lacks_is_drawn_from_the_built_in_description) {
    for (const auto& [type, colour] : {std::pair{"TERM=arena-256", "\x1b[38;5;"}, {"TERM=arena-8", "\x1b[36m"}}) {
        Terminal terminal(Words{type} + match({"--paused"}));
        BOOST_TEST((terminal.shows("[A0]") && terminal.shows("q quit")), type);
        BOOST_TEST(contains(terminal.output(), colour), type);
        terminal.press("q");
        BOOST_TEST(terminal.exit_code() == 0);
        BOOST_TEST(terminal.is_restored());
    }
}

BOOST_AUTO_TEST_CASE(a_terminal_that_cannot_draw_gets_the_summary) {
    for (const Words& setting : {Words{"TERM=dumb"}, {"TERM=no-such-terminal"}, {"env", "-u", "TERM"}}) {
        Terminal terminal(setting + match({"--turns", "3"}));
        BOOST_TEST(terminal.exit_code() == 0);
        BOOST_TEST(terminal.shows("bob"));
        BOOST_TEST(!contains(terminal.output(), "\x1b"));
    }
}

BOOST_AUTO_TEST_CASE(a_terminal_that_cannot_draw_is_told_why_unless_no_display_was_wanted) {
    for (const Words& command :
         {match({"--turns", "3"}), Words{ARENA_BINARY, "replay", ARENA_SOURCE_DIR "/tests/stored/8d.replay"}}) {
        for (const auto& [setting, cause] : {std::pair{"TERM=no-such", "TERM=no-such is not"},
                                             {"TERM=dumb", "TERM=dumb cannot"},
                                             {"TERM=", "TERM is not set"}}) {
            Terminal terminal(Words{setting} + command);
            BOOST_TEST(terminal.exit_code() == 0);
            BOOST_TEST(occurrences(terminal.output(), cause) == 1, terminal.output());
            BOOST_TEST(contains(terminal.output(), "TERM=xterm-256color"));
        }
        Terminal quiet(Words{"TERM=no-such"} + command + Words{"--no-tui"});
        BOOST_TEST((quiet.exit_code() == 0 && !contains(quiet.output(), "TERM")));
    }
}

BOOST_AUTO_TEST_CASE(a_bots_escape_sequences_never_reach_the_terminal) {
    write_file("loud.sh", R"(text=$(printf '\033]0;x\007\302\233'); echo "$text" >&2
                             echo "PLACE$text I+"; echo "PLACE$text I-"; echo "$text")");
    Terminal terminal(match({"--set", "fill=0"}, "loud.sh"));
    BOOST_TEST(terminal.shows("play again"));
    terminal.press("\n");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(contains(terminal.output(), R"(\x1b]0;x\x07\x9b)"));
    for (const char* raw : {"\x1b]", "\x07", "\xc2\x9b"}) BOOST_TEST(!contains(terminal.output(), raw));
}

BOOST_AUTO_TEST_CASE(keys_and_the_mouse_find_the_events_of_a_replay_with_the_log_and_the_marks_of_each_turn) {
    write_file("map.toml", "[[bots]]\nteam = 0\nat = [1,1,1,1,1,1,1,1]\n[[bots]]\nteam = 1\nat = [2,1,1,1,1,1,1,1]\n"
                           "[[bots]]\nteam = 1\nat = [0,0,0,0,0,0,0,0]\n");
    write_file("ann.pl", R"($| = 1; while (<STDIN>) { next if !/^HEALTH=/; ++$n;
        print STDERR "thought $n\n[MARK] J- red t$n\n"; print $n == 31 || $n == 140 ? "ATTACK I+\n" : "WAIT\n" })");
    BOOST_TEST_REQUIRE(run(match({"--map", "map.toml", "--set", "fill=0", "--set", "damage_min=60", "--turns", "200",
                                  "--timeout", "0", "--record", "r"},
                                 "ann.pl"))
                           .code == 0);
    // Terminals report the mouse in one of two forms.
    for (const std::string type : {"screen-256color", "xterm-256color", "arena-256"}) {
        BOOST_TEST_INFO_SCOPE(type);
        Terminal terminal({"TERM=" + type, ARENA_BINARY, "replay", "r", "--paused"});
        const auto mouse = [&](int button, int x, int y) {
            const auto legacy = [&](int code) {
                return "\x1b[M" + std::string{char(32 + code), char(33 + x), char(33 + y)};
            };
            const auto modern = [&](char end) { return fmt::format("\x1b[<{};{};{}{}", button, x + 1, y + 1, end); };
            const bool sgr = contains(terminal.output(), "1006");
            terminal.press((sgr ? modern('M') : legacy(button)) + (button > 0 ? "" : sgr ? modern('m') : legacy(3)));
        };
        BOOST_TEST_REQUIRE(terminal.shows("●"));
        for (const auto& [key, turn] : {std::pair{"e", 31}, {"e", 140}, {"E", 31}, {"f", 140}}) {
            terminal.press(key);
            for (const char* form : {"turn {}/200", "thought {}", "◆t{}"})
                BOOST_TEST(terminal.shows(fmt::format(fmt::runtime(form), turn)), terminal.screen());
        }
        mouse(0, 3 + 71 * 31 / 200, 22); // The hit's sign on the timeline.
        BOOST_TEST(terminal.shows("turn 31/200"), terminal.screen());
        mouse(65, 10, 10);
        BOOST_TEST(terminal.shows("turn 32/200"), terminal.screen());
        mouse(0, 6, 3);
        BOOST_TEST(terminal.shows("I0 J0 K1 L1 M1 N1 O1 P1  air"), terminal.screen());
        terminal.press("q");
        BOOST_TEST(terminal.exit_code() == 0);
        BOOST_TEST(terminal.output().rfind("1000l") != std::string::npos);
        BOOST_TEST(terminal.output().rfind("1000l") > terminal.output().rfind("1000h"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
