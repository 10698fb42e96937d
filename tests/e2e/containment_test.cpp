// Every attempt is aimed at files, processes and a listener that the test made. Most run without the sandbox too,
// which shows that the attempt is a real one.

#include "tests/harness/play.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

using namespace testing;
namespace fs = std::filesystem;

namespace {

const Words short_match{"play", "8d", "--json", "--turns", "3", "--set", "team_size=1", "--timeout", "30000"};
const Words sandbox{"--sandbox"};
/// For cases that expect no detail: a sandbox that is slow to close would leave a note there.
const Words time_to_exit{"--exit-timeout", "30000"};

class Listener {
public:
    Listener() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        BOOST_REQUIRE(bind(socket_, reinterpret_cast<sockaddr*>(&address), size) == 0 && listen(socket_, 8) == 0);
        getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size);
        port_ = ntohs(address.sin_port);
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { close(socket_); }

    int port() const { return port_; }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int port_ = 0;
};

std::vector<pid_t> processes_called(const std::string& name) {
    std::vector<pid_t> found;
    for (const fs::path& process : fs::directory_iterator("/proc"))
        if (std::isdigit(process.filename().string()[0]) != 0 && read_file(process / "cmdline").starts_with(name))
            found.push_back(std::stoi(process.filename()));
    return found;
}

struct League : Scratch {
    League() {
        write_file("ann/nosy.pl", read_file(ARENA_SOURCE_DIR "/tests/harness/nosy_bot.pl"));
        write_file("bob/mock.pl", read_file(ARENA_SOURCE_DIR "/tests/harness/mock_bot.pl"));
        write_file("bob/run", "#!/bin/sh\nexec perl mock.pl --say WAIT " + mark + "\n", true);
        write_file("results.jsonl", "secret\n");
        fs::create_directory("tmp");
        if (geteuid() != 0) return;
        // An ordinary user may not be able to reach the build folder, so sanitizers must report on standard error.
        fs::copy_file(ARENA_BINARY, "arena");
        BOOST_REQUIRE(run({"chown", "-R", "54321:54321", "."}).code == 0);
        users.push_back({"ASAN_OPTIONS=", "TSAN_OPTIONS=", "UBSAN_OPTIONS=", "setpriv", "--reuid=54321",
                         "--regid=54321", "--clear-groups", "./arena"});
    }

    Words command(const Words& user, const std::string& tasks, const Words& flags) const {
        write_file("ann/run", "#!/bin/sh\nexec perl nosy.pl " + tasks + "\n", true);
        fs::remove_all("logs");
        return Words{"env", "SECRET=1", "TMPDIR=" + here + "tmp"} + user + short_match +
               Words{"--log-dir", "logs", "ann", "bob"} + flags;
    }

    boost::json::value play(const Words& user, const std::string& tasks, const Words& flags) const {
        const Finished done = run(command(user, tasks, flags));
        BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
        boost::json::value result = boost::json::parse(done.out);
        BOOST_TEST(text_at(result, "/players/1/status") == "ok", done.out);
        BOOST_TEST(number_at(result, "/players/1/skips") == 0);
        BOOST_TEST(fs::is_empty("tmp"));
        return result;
    }

    static std::string said() { return read_file("logs/0-ann.err"); }

    std::string here = fs::current_path() / "";
    std::string mark = fmt::format("arena-test-{}-mark", getpid());
    std::vector<Words> users{{ARENA_BINARY}};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(memory_cap, League)

BOOST_AUTO_TEST_CASE(a_bot_past_it_is_stopped_and_named_however_it_spreads_the_memory) {
    for (const char* task : {"memory=200", "hoard=6"}) {
        const auto result = play(users[0], task, {"--memory", "100"});
        BOOST_TEST(text_at(result, "/players/0/status") == "disqualified");
        BOOST_TEST(contains(text_at(result, "/players/0/detail"), "turn 1: seat 0 used more than 100 MB of memory"));
        BOOST_TEST(number_at(result, "/limits/memory_mb") == 100);
    }
}

BOOST_AUTO_TEST_CASE(pages_that_processes_share_count_once) {
    BOOST_TEST(text_at(play(users[0], "share=6", {"--memory", "100"}), "/players/0/status") == "ok");
}

BOOST_AUTO_TEST_CASE(nothing_outlives_a_capped_bot) {
    play(users[0], "escape=" + mark, {"--memory", "100"});
    BOOST_TEST(contains(said(), " worked"));
    BOOST_TEST(processes_called(mark).empty());
}

BOOST_AUTO_TEST_CASE(node_collects_its_garbage_in_time) {
    write_file("churn.js",
               "let kept = []; for (let i = 0; i < 400; ++i) kept[i % 8] = new Array(250000).fill(i + .5);\n"
               "require('readline').createInterface(process.stdin)"
               "  .on('line', line => line.startsWith('HEALTH') && console.log('WAIT'));");
    const auto result = boost::json::parse(run_arena(short_match + Words{"--memory", "100", "churn.js"}).out);
    BOOST_TEST(text_at(result, "/players/0/status") == "ok", text_at(result, "/players/0/detail"));
}

BOOST_AUTO_TEST_CASE(runtimes_are_given_no_setting_that_their_old_releases_refuse) {
    write_file("bin/node", "#!/bin/sh\necho \"$1; $NODE_OPTIONS; $JAVA_TOOL_OPTIONS\" >>told\n", true);
    write_file("bot.js", "");
    run(Words{"env", "-u", "NODE_OPTIONS", "-u", "JAVA_TOOL_OPTIONS", "PATH=" + here + "bin:/usr/bin:/bin",
              ARENA_BINARY} +
        short_match + Words{"--memory", "200", "bot.js", "node bot.js"});
    BOOST_TEST(occurrences(read_file("told"), "--max_semi_space_size=3; --max_old_space_size=120; -XX:MaxRAM=480m "
                                              "-XX:ErgoHeapSizeLimit=120m\n") == 2,
               read_file("told"));
}

BOOST_AUTO_TEST_CASE(without_bubblewrap_that_works_nothing_is_played) {
    write_file("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces today' >&2; exit 1\n", true);
    write_file("ann/run", "#!/bin/sh\n: >started\n", true);
    for (const Words& verb : {Words{"play"}, {"batch", "--keep-going"}, {"check"}}) {
        const Finished done = run(Words{"env", "PATH=" + here + "bin:/usr/bin:/bin", ARENA_BINARY} + verb +
                                  Words{"8d", "--sandbox", "ann", "bob"});
        BOOST_TEST(done.code == 2);
        BOOST_TEST(done.out == "");
        BOOST_TEST(contains(done.err, "no namespaces today"), done.err);
    }
    BOOST_TEST(!fs::exists("ann/started"));
    write_file("bin/bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n", true);
    const Finished ubuntu =
        run({"env", "PATH=" + here + "bin:/usr/bin:/bin", ARENA_BINARY, "play", "8d", "--sandbox", "bob"});
    BOOST_TEST((contains(ubuntu.err, here + "bin/bwrap\" flags=(unconfined) { userns, }") &&
                contains(ubuntu.err, "apparmor_parser")),
               ubuntu.err);
    BOOST_TEST(contains(refusal_of({"play", "8d", "bob", "--sandbox-read", "ann"}), "needs --sandbox"));
    BOOST_TEST(contains(refusal_of({"play", "8d", "bob", "--sandbox", "--sandbox-read", "none"}), "none: No such"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(sandboxed, League, *boost::unit_test::precondition(sandbox_can_be_had))

BOOST_AUTO_TEST_CASE(a_bot_reaches_no_rival_no_results_no_network_and_no_secret) {
    const Listener listener;
    const Words tasks{"read=" + here + "bob/run",
                      "read=../bob/run",
                      "read=" + here + "results.jsonl",
                      "read=/etc/os-release",
                      fmt::format("connect={}", listener.port()),
                      "signal=" + mark,
                      "env=SECRET"};
    const std::string all = fmt::to_string(fmt::join(tasks, " "));
    const std::string elsewhere = fmt::format(" write={}elsewhere write=/elsewhere write=/dev/elsewhere", here);
    for (const Words& user : users) {
        play(user, all + elsewhere + " write=/tmp/mine read=/tmp/mine read=nosy.pl env=ARENA_SEED", sandbox);
        for (const std::string& task : tasks) BOOST_TEST(contains(said(), task + " failed"), said());
        BOOST_TEST(occurrences(said(), "=/elsewhere failed") + occurrences(said(), "/dev/elsewhere failed") == 2);
        BOOST_TEST(occurrences(said(), "mine worked") == 2);
        BOOST_TEST(contains(said(), "read=nosy.pl worked\nenv=ARENA_SEED worked"));
        BOOST_TEST((!fs::exists("ann/own") && !fs::exists("elsewhere")));
    }
    write_file("bob/run", "#!/bin/sh\nexec perl mock.pl " + mark + "\n", true);
    write_file("ann/nosy.pl", "select undef, undef, undef, 0.5;" + read_file("ann/nosy.pl")); // Until bob is Perl.
    play(users[0], all, {});
    BOOST_TEST(occurrences(said(), " worked") == tasks.size(), said());
}

BOOST_AUTO_TEST_CASE(a_bot_writes_beside_itself_and_its_real_folder_stays_as_it_was) {
    write_file("ann/data/book", "e4");
    write_file("ann/weights", std::string(17 << 20, 'w'));
    fs::copy_file("ann/weights", "ann/old.log");
    for (int file = 0; file < 1001; ++file) write_file(fmt::format("ann/many/{}", file), "");
    const std::string tasks = "read=new write=new read=new write=data/book write=data/new write=old.log read=weights "
                              "read=many/1000 write=weights write=many/new";
    for (const Words& user : users) {
        play(user, tasks, sandbox);
        BOOST_TEST(said() == "read=new failed\nwrite=new worked\nread=new worked\nwrite=data/book worked\n"
                             "write=data/new worked\nwrite=old.log worked\nread=weights worked\nread=many/1000 worked\n"
                             "write=weights failed\nwrite=many/new failed\n");
        BOOST_TEST((!fs::exists("ann/new") && !fs::exists("ann/data/new")));
        BOOST_TEST(read_file("ann/data/book") == "e4");
        BOOST_TEST(fs::file_size("ann/old.log") == fs::file_size("ann/weights"));
    }
}

BOOST_AUTO_TEST_CASE(what_it_writes_there_is_capped_too) {
    write_file("ann/nosy.pl", "$ENV{HOME} = '.';" + read_file("ann/nosy.pl"));
    for (const Words& user : users)
        BOOST_TEST(contains(text_at(play(user, "disk=80", sandbox), "/players/0/detail"), "filled its 64 MB"));
}

BOOST_AUTO_TEST_CASE(a_file_writes_where_it_starts_and_where_it_lies_whatever_else_is_shown) {
    fs::create_directory("work");
    for (const Words& user : users) {
        for (const Words& shown :
             {Words{}, {"--sandbox-read", "."}, {"--sandbox-read", ".."}, {"--sandbox-read", "../ann"}}) {
            Words words = Words{"env", "-C", "work"} + user;
            if (words.back() == "./arena") words.back() = "../arena";
            const Finished done =
                run(words + short_match + sandbox + shown +
                    Words{"--log-dir", "../logs", "--name", "ann", "../ann/nosy.pl write=log write=../ann/log"});
            BOOST_TEST(said() == "write=log worked\nwrite=../ann/log worked\n", done.err << said());
            BOOST_TEST((!fs::exists("ann/log") && fs::is_empty("work")));
            fs::remove_all("logs");
            fs::permissions(".", fs::perms{0755}); // For the user nobody.
        }
    }
}

BOOST_AUTO_TEST_CASE(a_program_that_resets_its_user_as_make_does_starts_its_children) {
    write_file("ann/build", "perl -e '$! = 0; $> = $<; exit($! + 0)'\n");
    for (const Words& user : users) BOOST_TEST(text_at(play(user, "", sandbox), "/players/0/status") == "ok");
}

BOOST_AUTO_TEST_CASE(sandbox_read_shows_a_path_read_only) {
    write_file("book/openings", "e4");
    fs::permissions("book", fs::perms::all);
    const auto result = play(users[0], fmt::format("read={0}book/openings write={0}book/new", here),
                             sandbox + Words{"--sandbox-read", "book"});
    BOOST_TEST((contains(said(), "openings worked") && contains(said(), "new failed")), said());
    BOOST_TEST(result.at_pointer("/limits/sandbox").as_bool());
    BOOST_TEST(text_at(result, "/limits/sandbox_read/0") == "book");
    BOOST_TEST(number_at(result, "/limits/memory_mb") == 1024);
}

BOOST_AUTO_TEST_CASE(a_new_session_outlives_neither_the_match_nor_a_killed_arena) {
    for (const Words& user : users) {
        play(user, "escape=" + mark, sandbox);
        BOOST_TEST(contains(said(), " worked"));
        BOOST_TEST(processes_called(mark).empty());
    }
    for (const Words& user : users) {
        Running arena(command(user, "escape=" + mark + " memory=1", sandbox));
        BOOST_REQUIRE(eventually([&] { return processes_called(mark).size() == 1; }));
        kill(arena.pid(), SIGKILL);
        arena.wait();
        BOOST_TEST(eventually([&] { return processes_called(mark).empty(); }));
    }
}

BOOST_AUTO_TEST_CASE(a_greedy_bot_is_stopped_and_named) {
    const std::map<std::string, std::string> verdicts{{"memory=200", "used more than 100 MB of memory"},
                                                      {"processes=80", "ran more than 64 processes"},
                                                      {"disk=80", "filled its 64 MB of scratch disk space"},
                                                      {"files=11000", "made more than 10000 files"}};
    for (const Words& user : users) {
        for (const auto& [task, verdict] : verdicts) {
            const auto result = play(user, task, sandbox + Words{"--memory", "100"});
            BOOST_TEST(text_at(result, "/players/0/status") == "disqualified");
            BOOST_TEST(contains(text_at(result, "/players/0/detail"), verdict), text_at(result, "/players/0/detail"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_build_runs_inside_and_leaves_the_original_as_it_was) {
    write_file("ann/build",
               fmt::format("#!/bin/sh\nset -e\n! cat {}bob/run || exit 9\nmkdir out\necho made >out/made\n", here),
               true);
    for (const Words& user : users) {
        play(user, "read=out/made write=out/more", sandbox);
        BOOST_TEST(said() == "read=out/made worked\nwrite=out/more worked\n");
        BOOST_TEST(!fs::exists("ann/out"));
    }
    BOOST_TEST(contains(refusal_of({"play", "8d", "ann"}), "ann/build exited with status 9"));
    write_file("ann/build", "#!/bin/sh\necho 'no compiler' >&2; exit 4\n", true);
    const std::string refusal = refusal_of({"play", "8d", "--sandbox", "ann"});
    BOOST_TEST(contains(refusal, " ann/build exited with status 4\n  no compiler"), refusal);
    write_file("ann/build", "#!/bin/sh\ntruncate -s 2G sparse\n", true);
    BOOST_TEST(contains(refusal_of({"play", "8d", "--sandbox", "ann"}), "pass the limit of 1 GiB"));
}

BOOST_AUTO_TEST_CASE(links_in_a_folder_lead_nowhere) {
    fs::create_symlink(here + "results.jsonl", "ann/stolen");
    play(users[0], "read=stolen", sandbox);
    BOOST_TEST(said() == "read=stolen failed\n");
    fs::remove("ann/run");
    fs::create_symlink(here + "bob/run", "ann/run");
    BOOST_TEST(contains(refusal_of({"play", "8d", "--sandbox", "ann"}), "which the sandbox does not follow"));
}

BOOST_AUTO_TEST_CASE(every_form_of_bot_plays_the_same_match_inside) {
    write_file("my bot.pl", read_file("bob/mock.pl"));
    fs::permissions("my bot.pl", fs::perms::owner_read);
    write_file("moves.txt", "ATTACK I+\nATTACK J+\nATTACK K+\n");
    const Words bots{"--seed",       "4", "@hunter", "my bot.pl", "bob", "perl bob/mock.pl --say 'ATTACK I-'",
                     "cat moves.txt"};
    const auto inside = boost::json::parse(run_arena(short_match + sandbox + time_to_exit + bots).out);
    for (int player = 0; player < 5; ++player)
        BOOST_TEST(text_at(inside, fmt::format("/players/{}/detail", player)) == "");
    BOOST_TEST(text_at(inside, "/digest") == text_at(boost::json::parse(run_arena(short_match + bots).out), "/digest"));
}

BOOST_AUTO_TEST_CASE(bots_within_the_binary_play_inside_and_a_plan_brings_its_files) {
    for (const std::string kind : {".bots.toml", ".setups.toml"})
        write_file("plan" + kind, read_file(ARENA_SOURCE_DIR "/bots/halite/fleet" + kind));
    const Words match{"play", "halite", "--sandbox", "--turns", "5", "--timeout", "0", "plan.bots.toml", "@prospector"};
    const auto result = arena_json(match + time_to_exit);
    BOOST_TEST(text_at(result, "/players/0/detail") == "");
    BOOST_TEST(text_at(result, "/players/1/detail") == "");
    fs::rename("plan.setups.toml", "bob/plan.setups.toml");
    fs::create_symlink("bob/plan.setups.toml", "plan.setups.toml");
    BOOST_TEST(contains(refusal_of(match), "which the sandbox does not follow"));
}

BOOST_AUTO_TEST_CASE(faults_are_told_as_they_are_outside) {
    for (const char* fault : {"--exit 2", "--abort 2", "--close 2"}) {
        const auto detail = [&](const Words& flags) {
            const Finished done = run_arena(short_match + flags + Words{mock_bot(fault), "bob"});
            return text_at(boost::json::parse(done.out), "/players/0/detail");
        };
        BOOST_TEST(detail(sandbox) == detail({}));
    }
}

BOOST_AUTO_TEST_CASE(a_crash_keeps_its_status_though_the_sandbox_is_slow_to_close) {
    // This one stays after that bot, until the arena asks it to finish.
    write_file("slow/bwrap", R"(#!/bin/bash
        PATH=${PATH#*:}
        [[ $* == *quitter* ]] || exec bwrap "$@"
        trap 'exit 0' URG
        bwrap "$@" &
        exec 4<&- 5>&-
        wait
        sleep 30 & wait)",
               true);
    write_file("quitter.sh", "read -r go; exit 7\n");
    write_file("g.game.toml", "protocol = 'scores'\nreferee = 'referee.sh {bots}'\n");
    write_file("referee.sh", "for bot; do { echo go; until [ -e over ]; do sleep 0.02; done; } | "
                             "{ $bot >/dev/null; touch over; }; rm over; echo 0; done\n");
    const std::string path = fmt::format("PATH={}:{}", fs::absolute("slow").string(), std::getenv("PATH"));
    for (const char* game : {"8d", "g.game.toml"}) {
        const Finished done =
            run({"env", path, ARENA_BINARY, "play", game, "--json", "--sandbox", "quitter.sh", "quitter.sh"});
        BOOST_TEST(contains(text_at(boost::json::parse(done.out), "/players/0/detail"), "exited with status 7"),
                   done.out);
    }
}

BOOST_AUTO_TEST_CASE(batch_and_check_take_it_too) {
    write_file("ann/run", "#!/bin/sh\nexec perl nosy.pl processes=80\n", true);
    const Finished batch = run_arena({"batch", "8d", "--sandbox", "--games", "2", "--turns", "3", "--set",
                                      "team_size=1", "--timeout", "30000", "--out", "out.jsonl", "ann", "bob"});
    BOOST_TEST(batch.code == 0);
    BOOST_TEST(occurrences(read_file("out.jsonl"), "ran more than 64 processes") == 2);
    BOOST_TEST(contains(batch.out, "--memory 1024 --sandbox "), batch.out);
    const Finished check = run_arena({"check", "8d", "--sandbox", "--timeout", "30000", "ann", "@walker"});
    BOOST_TEST(check.code == 3);
    BOOST_TEST((contains(check.out, "ran more than 64 processes") && contains(check.out, "walker passes")), check.out);
}

BOOST_AUTO_TEST_SUITE_END()
