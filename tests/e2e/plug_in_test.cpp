// Plug-ins are built here from Java, which can write both of Scalatron's forms.

#include "tests/harness/play.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <cstdlib>
#include <deque>
#include <map>

using namespace testing;
namespace fs = std::filesystem;

namespace {

const std::string system_scala = "/usr/share/java/scala-library.jar";

const std::string unruly_body = R"java(
    int calls;
    public String respond(String message) throws Exception {
        System.out.println("printed " + ++calls + ", read " + System.in.read());
        if (message.startsWith("Welcome")) {
            String path = message.replaceAll(".*[(,]path=([^,)]*).*", "$1");
            java.nio.file.Files.createDirectories(java.nio.file.Path.of(path, "notes/old"));
            System.err.println("wrote in " + path);
            new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();
            return "Move(direction=1:0)";
        }
        if (calls == 2) throw new IllegalStateException("on purpose");
        if (calls == 3) return null;
        if (calls == 4) return respond(0);
        if (message.startsWith("Goodbye")) throw new Error("at the end");
        return "Log(text=call\r" + calls + "\n\u00e9\n)";
    }
    String respond(int depth) { return respond(depth + 1) + "."; })java";

const std::string diary_body = R"java(
    public String respond(String message) throws Exception {
        if (!message.startsWith("Welcome")) return "";
        java.nio.file.Path path = java.nio.file.Path.of(message.replaceAll(".*[(,]path=([^,)]*).*", "$1"));
        java.nio.file.Files.writeString(path.resolve("diary"), java.nio.file.Files.readString(path.resolve("data/motto")) + "!");
        java.nio.file.Files.createSymbolicLink(path.resolve("link"), path.resolve("diary"));
        return "";
    })java";

/// Whether the JVM has an archive of classes, and the jar that has Scala's.
const std::string source_of_option = R"java(System.getProperty("java.vm.info").contains("sharing") + " " +
    scala.Option.class.getProtectionDomain().getCodeSource().getLocation())java";

std::string responder(const std::string& expression) {
    return "public String respond(String message) { return \"Log(text=\" + " + expression + " + \")\"; }";
}

std::string factory(const std::string& expression) {
    return "public scala.Function1<String, String> create() {"
           "  return new scala.runtime.AbstractFunction1<String, String>() { int calls;"
           "    public String apply(String message) { return \"Log(text=\" + " +
           expression + " + ++calls + \")\"; } }; }";
}

/// The four places of a plug-in called Ann, as Scalatron searches them.
const Words packages{"scalatron.botwar.botPlugin.Ann", "Ann", "scalatron.botwar.botPlugin", ""};

std::string in_package(const std::string& package, const std::string& name) {
    return package.empty() ? name : package + "." + name;
}

std::string path_of(std::string class_name) {
    std::ranges::replace(class_name, '.', '/');
    return class_name;
}

void require(const Words& command) {
    const Finished done = run(command);
    BOOST_REQUIRE_MESSAGE(done.code == 0, done.out << done.err);
}

/// The folders in a cache whose names start so.
Words cached(const fs::path& cache, const std::string& start) {
    Words found;
    for (const fs::path& folder : fs::directory_iterator(cache / "arena"))
        if (folder.filename().string().starts_with(start)) found.push_back(folder);
    return found;
}

/// All classes are compiled once, and all tests share a cache, since javac is slow.
class Classes {
public:
    Classes() {
        fs::remove_all(root_);
        std::map<std::string, std::string> bodies{
            {"Unruly.ControlFunction", unruly_body},
            {"Stillborn.ControlFunction",
             "public ControlFunction() { throw new Error(\"no luck\"); }" + responder("0")},
            {"Diary.ControlFunction", diary_body},
            {"Old.ControlFunction",
             "static class Part implements scala.ScalaObject {} Object part = new Part();" + responder("0")},
            {"Other.ControlFunction", responder("Helper.ask()")},
            {"Where.ControlFunction", responder(source_of_option)},
            {"Other.Helper", "static int ask() { return scala.Option.onlyInAnotherSeries(); }"},
            {"scala.Option", "public static int onlyInAnotherSeries() { return 42; }"}};
        for (const std::string& package : packages) {
            bodies[in_package(package, "ControlFunctionFactory")] = factory("\"factory in " + package + ";\"");
            bodies[in_package(package, "ControlFunction")] = responder("\"function in " + package + ";\"");
        }
        Words javac{"javac", "-J-XX:TieredStopAtLevel=1", "-cp", system_scala, "-d", root_};
        for (const auto& [name, body] : bodies) {
            const std::size_t dot = name.rfind('.');
            javac.push_back(root_ / (path_of(name) + ".java"));
            write_file(javac.back(), fmt::format("{} public class {} {{ {} }}",
                                                 dot == std::string::npos ? "" : "package " + name.substr(0, dot) + ";",
                                                 name.substr(dot + 1), body));
        }
        javac.push_back(root_ / "scala/ScalaObject.java"); // Up to 2.9, every class of Scala's had it.
        write_file(javac.back(), "package scala; public interface ScalaObject {}");
        require(javac);
    }
    Classes(const Classes&) = delete;
    Classes& operator=(const Classes&) = delete;
    ~Classes() {
        std::error_code ignored;
        fs::remove_all(root_, ignored);
    }

    fs::path root() const { return root_; }

private:
    fs::path root_ = fs::temp_directory_path() / fmt::format("arena-test-classes-{}", getpid());
};

struct PlugIns : Scratch {
    PlugIns() {
        static const Classes classes;
        root = classes.root();
        fs::create_directory("tmp");
    }

    void pack(const fs::path& jar, const Words& class_names) const {
        Words command{"env", "LC_ALL=C.UTF-8", "jar", "-J-XX:TieredStopAtLevel=1", "cfM", jar};
        for (const std::string& name : class_names)
            for (const std::string& file :
                 {path_of(name) + ".class", path_of(name) + "$1.class", path_of(name) + "$Part.class"})
                if (fs::exists(root / file)) command = command + Words{"-C", root, file};
        fs::create_directories(fs::absolute(jar).parent_path());
        require(command);
    }

    /// The bridge tidies up as it exits, which a loaded machine must not cut short.
    Words command(const Words& arguments, const Words& variables = {}) const {
        return Words{"env", "ARENA_SCALA_LIBRARY=", "XDG_CACHE_HOME=" + (root / "cache").string(),
                     "TMPDIR=" + fs::absolute("tmp").string()} +
               variables + Words{ARENA_BINARY, "play", "botwar", "--seed", "1", "--turns", "12", "--timeout", "0"} +
               Words{"--exit-timeout", "30000"} + arguments;
    }

    /// Requires that nobody failed, and returns the result object's text.
    std::string play(const Words& arguments, const Words& variables = {}) const {
        const Finished done = run(command(arguments + Words{"--json", "--log-dir", "logs"}, variables));
        BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
        BOOST_TEST(occurrences(done.out, R"("status":"ok")") == occurrences(done.out, R"("status":)"), done.out);
        return done.out;
    }

    void expect_refusal(const Words& arguments, const std::string& part, const Words& variables = {}) const {
        const Finished done = run(command(arguments, variables));
        BOOST_TEST(done.code == 2);
        BOOST_TEST(done.out == "");
        BOOST_TEST(contains(done.err, part), done.err);
    }

    fs::path root;
};

} // namespace

// Only apt has the Scala library.
BOOST_FIXTURE_TEST_SUITE(plug_ins, PlugIns,
                         *boost::unit_test::precondition([](auto) { return fs::exists(system_scala); }))

BOOST_AUTO_TEST_CASE(factories_come_before_functions_and_each_from_the_first_package_that_has_one) {
    Words classes;
    Words answers;
    for (const auto& [name, word] : {std::pair{"ControlFunctionFactory", "factory"}, {"ControlFunction", "function"}})
        for (const std::string& package : packages) {
            classes.push_back(in_package(package, name));
            answers.push_back(fmt::format("Log(text={} in {};", word, package));
        }
    Words bots;
    for (std::size_t first = 0; first < classes.size(); ++first) {
        bots.push_back(fmt::format("{}/Ann/ScalatronBot.jar", first));
        pack(bots.back(), {classes.begin() + static_cast<std::ptrdiff_t>(first), classes.end()});
        bots = bots + Words{"--name", "bot" + std::to_string(first)};
    }
    play(bots);
    for (std::size_t seat = 0; seat < answers.size(); ++seat)
        BOOST_TEST(read_file(fmt::format("logs/{0}-bot{0}.out", seat)).starts_with(answers[seat]), answers[seat]);
    // Welcome, six moves and Goodbye all reach one function.
    BOOST_TEST(read_file("logs/0-bot0.out").ends_with(";8)\n"));
}

BOOST_AUTO_TEST_CASE(printing_throwing_null_and_line_breaks_cost_no_more_than_that_answer) {
    pack("Unruly/ScalatronBot.jar", {"Unruly.ControlFunction"});
    write_file("tmp/arena-plug-in-99999999-1/left by a killed bridge", "");
    play({"Unruly"}, {"LC_ALL=C"});
    BOOST_TEST(read_file("logs/0-Unruly.out") ==
               "Move(direction=1:0)\n\n\n\nLog(text=call 5 é )\nLog(text=call 6 é )\nLog(text=call 7 é )\n\n");
    const std::string errors = read_file("logs/0-Unruly.err");
    for (const char* part : {"printed 8, read -1", "on purpose", "answered null", "StackOverflowError", "at the end"})
        BOOST_TEST(contains(errors, part), part);
    BOOST_TEST(contains(errors, "wrote in " + fs::absolute("tmp").string()));
    BOOST_TEST(!fs::exists("tmp/arena-plug-in-99999999-1"));
    BOOST_TEST(fs::is_empty("tmp"));
}

BOOST_AUTO_TEST_CASE(check_passes_one_that_throws_and_warns_of_it) {
    pack("Unruly/ScalatronBot.jar", {"Unruly.ControlFunction"});
    Words words = command({});
    words.erase(std::ranges::find(words, "play"), words.end());
    const Finished done = run(words + Words{"check", "botwar", "Unruly", "--timeout", "0"});
    BOOST_TEST(done.code == 0, done.out << done.err);
    BOOST_TEST(contains(done.out, "WARNING   The plug-in threw on "), done.out);
}

BOOST_AUTO_TEST_CASE(a_plug_in_plays_in_a_sandbox_with_little_memory,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    pack("Unruly/ScalatronBot.jar", {"Unruly.ControlFunction"});
    pack("Ann.jar", {"Ann.ControlFunctionFactory"});
    BOOST_TEST(contains(play({"Unruly", "Ann.jar", "--sandbox", "--memory", "96"}), R"("sandbox":true)"));
    BOOST_TEST(contains(read_file("logs/0-Unruly.err"), "wrote in /tmp/"));
    BOOST_TEST(contains(read_file("logs/1-Ann.out"), "factory in Ann"));
}

BOOST_AUTO_TEST_CASE(the_path_holds_its_own_files_and_what_it_writes_there_stays_with_the_logs) {
    pack("Diary/ScalatronBot.jar", {"Diary.ControlFunction"});
    write_file("Diary/data/motto", "onward");
    write_file("Diary/diary", "old");
    for (const Words& flags : {Words{}, {"--sandbox"}}) {
        if (!flags.empty() && !sandbox_can_be_had(0)) continue;
        play(Words{"Diary"} + flags);
        BOOST_TEST(read_file("logs/0-Diary.files/diary") == "onward!", read_file("logs/0-Diary.err"));
        BOOST_TEST(!fs::exists("logs/0-Diary.files/data"));
        BOOST_TEST(fs::is_symlink("logs/0-Diary.files/link") == flags.empty());
        BOOST_TEST(fs::exists("logs/earlier/0-Diary.files/diary") == !flags.empty());
        BOOST_TEST(read_file("Diary/diary") == "old");
        BOOST_TEST(fs::is_empty("tmp"));
    }
}

BOOST_AUTO_TEST_CASE(no_java_outside_the_sandbox_is_told_of_the_jar,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    pack("Ann.jar", {"Ann.ControlFunction"});
    // Only a JVM outside the sandbox gets this variable, and it then writes its command to a file.
    const Words telling{"_JAVA_OPTIONS=-XX:+UnlockDiagnosticVMOptions -XX:+LogVMOutput -XX:LogFile=jvm-%p.log"};
    const auto told = [] { return run({"sh", "-c", "cat jvm-*.log"}).out; };
    play({"Ann.jar", "--sandbox"}, telling);
    BOOST_TEST((contains(told(), "arena.Bridge home") && !contains(told(), "Ann.jar")));
    play({"Ann.jar"}, telling);
    BOOST_TEST(contains(told(), "arena.Bridge check Ann"));
    write_file("page.jar", "<html>");
    expect_refusal({"page.jar", "--sandbox"}, "cannot be read as a jar");
}

BOOST_AUTO_TEST_CASE(the_library_comes_from_an_archive_unless_the_plug_in_holds_scala_or_has_a_colon_in_its_path) {
    pack("a/Where.jar", {"Where.ControlFunction"});
    pack("b/Where.jar", {"Where.ControlFunction", "scala.Option"});
    pack("c:/Where.jar", {"Where.ControlFunction"});
    play({"a/Where.jar", "b/Where.jar", "c:/Where.jar", "--name", "a", "--name", "b", "--name", "c"});
    for (const auto& [seat, source] :
         {std::pair("0-a", "/cache/arena/scala-"), {"1-b", "/b/Where.jar"}, {"2-c", "/usr/"}}) {
        const std::string said = read_file(fmt::format("logs/{}.out", seat));
        BOOST_TEST((said.starts_with("Log(text=true ") && contains(said, source)), said);
    }
}

BOOST_AUTO_TEST_CASE(a_sandboxed_plug_in_has_the_archive_but_its_own_library_is_never_archived,
                     *boost::unit_test::precondition(sandbox_can_be_had)) {
    pack("a/Where.jar", {"Where.ControlFunction"});
    pack("b/Where.jar", {"Where.ControlFunction"});
    pack("b/scala-library.jar", {"scala.Option", "scala.ScalaObject"});
    play({"a/Where.jar", "b/Where.jar", "--name", "a", "--name", "b", "--sandbox"});
    for (const auto& [seat, source] : {std::pair("0-a", "/cache/arena/scala-"), {"1-b", "/b/scala-library.jar"}}) {
        const std::string said = read_file(fmt::format("logs/{}.out", seat));
        BOOST_TEST((said.starts_with("Log(text=true ") && contains(said, source)), said);
    }
    for (const std::string& copy : cached(root / "cache", "scala-"))
        BOOST_TEST((read_file(copy + "/scala-library.jar") != read_file("b/scala-library.jar")));
}

BOOST_AUTO_TEST_CASE(a_plug_in_of_2012_is_told_its_scala_and_the_file_to_get) {
    pack("Old.jar", {"Old.ControlFunction"});
    const Finished done = run(command({"Old.jar"}));
    BOOST_TEST(done.code == 2);
    BOOST_TEST((contains(done.err, "compiled for Scala 2.9, and") && contains(done.err, "Get scala-library-2.9.3.jar")),
               done.err);
}

BOOST_AUTO_TEST_CASE(the_folder_names_a_scalatron_bot_and_the_stem_any_other_jar) {
    pack("é (1)/Ann.JAR", {"Ann.ControlFunction", "ControlFunction"});
    fs::create_directory("Bob");
    fs::copy_file("é (1)/Ann.JAR", "Bob/ScalatronBot.jar");
    write_file("Built/build", "cp ../Bob/ScalatronBot.jar .");
    write_file("Built/run", "exit 1");
    const std::string result = play({"é (1)/Ann.JAR", "Bob/ScalatronBot.jar", "Built/"}, {"LC_ALL=C"});
    for (const char* name : {"Ann", "Bob", "Built"}) BOOST_TEST(contains(result, fmt::format(R"("name":"{}")", name)));
    BOOST_TEST(contains(read_file("logs/0-Ann.out"), "function in Ann;"));
    BOOST_TEST(contains(read_file("logs/2-Built.out"), "function in ;"));
}

BOOST_AUTO_TEST_CASE(a_plug_in_of_another_series_is_refused_until_it_has_its_library) {
    pack("Other/ScalatronBot.jar", {"Other.ControlFunction", "Other.Helper"});
    pack("other.jar", {"scala.Option"});
    expect_refusal({"Other"}, "another release series of Scala than 2.");
    expect_refusal({"Other", "--scala-library", "absent.jar"}, "absent.jar, which is not a file");
    play({"Other"}, {"ARENA_SCALA_LIBRARY=other.jar"});
    play({"Other", "--scala-library", "other.jar"}, {"ARENA_SCALA_LIBRARY=" + system_scala});

    fs::copy_file("other.jar", "Other/scala-library-9.jar");
    pack("Ann/ScalatronBot.jar", {"ControlFunctionFactory"});
    play({"Other", "Ann", "--scala-library", system_scala});
    BOOST_TEST(contains(read_file("logs/0-Other.out"), "Log(text=42)"));
    fs::copy_file("other.jar", "Other/scala-library-8.jar");
    expect_refusal({"Other"}, "holds both");
}

BOOST_AUTO_TEST_CASE(what_cannot_play_is_refused_with_the_reason) {
    pack("Ann/ScalatronBot.jar", {"Ann.ControlFunction"});
    fs::copy_file("Ann/ScalatronBot.jar", "Renamed.jar");
    write_file("page.jar", "<html>");
    expect_refusal({"Renamed.jar"}, "no ControlFunctionFactory");
    expect_refusal({"page.jar"}, "cannot be read as a jar");
    expect_refusal({"Ann"}, "needs Java", {"PATH=/nowhere"});
    expect_refusal({"Ann"}, "XDG_CACHE_HOME", {"XDG_CACHE_HOME=" + fs::absolute("page.jar").string()});
    fs::create_directory("bin");
    write_file("bin/java", "#!/bin/sh\n", true);
    expect_refusal({"Ann"}, "needs javac", {"PATH=bin", "XDG_CACHE_HOME=" + fs::absolute("cache").string()});
    for (const char* bot : {"Ann", "Renamed.jar"})
        BOOST_TEST(contains(refusal_of({"play", "8d", bot, "@walker"}), "plays botwar and not 8d"));
}

BOOST_AUTO_TEST_CASE(only_a_plug_in_that_uses_scala_needs_it) {
    pack("plain.jar", {"ControlFunction"});
    pack("factory.jar", {"ControlFunctionFactory"});
    play({"plain.jar"});
    // Scala is installed here, so the bridge is started as the arena starts it where there is none.
    const Words bridge{"java", "-cp", cached(root / "cache", "bridge-")[0] + "/bridge.jar", "arena.Bridge"};
    BOOST_TEST(run(bridge + Words{"check", "Ann", "plain.jar"}).code == 0);
    BOOST_TEST(run(bridge + Words{"play", "Ann", "plain.jar"}, "React()\n").out == "Log(text=function in ;)\n");
    BOOST_TEST(contains(run(bridge + Words{"check", "Ann", "factory.jar"}).err, "apt-get install scala-library"));
}

BOOST_AUTO_TEST_CASE(one_that_throws_when_it_is_created_has_crashed) {
    pack("Stillborn.jar", {"Stillborn.ControlFunction"});
    const Finished done = run(command({"Stillborn.jar", "--json", "--log-dir", "logs"}));
    BOOST_TEST(contains(done.out, R"("status":"crashed")"), done.out << done.err);
    BOOST_TEST(contains(read_file("logs/0-Stillborn.err"), "could not be created: java.lang.Error: no luck"));
}

BOOST_AUTO_TEST_CASE(arenas_that_start_together_leave_one_compiled_bridge) {
    pack("Ann.jar", {"ControlFunction"});
    pack("small.jar", {"scala.Option"}); // It is archived sooner than a real library.
    std::deque<Running> arenas;
    for (int i = 0; i < 2; ++i)
        arenas.emplace_back(
            command({"Ann.jar", "--scala-library", "small.jar"}, {"XDG_CACHE_HOME=" + fs::absolute("cache").string()}));
    for (Running& arena : arenas) BOOST_TEST(arena.wait().code == 0);
    for (const char* kind : {"bridge-", "scala-", "classes-"}) BOOST_TEST(cached("cache", kind).size() == 1, kind);
}

BOOST_AUTO_TEST_SUITE_END()
