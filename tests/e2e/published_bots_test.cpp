// Bots in the forms in which contests take them. Each says one word that is no command, which the log then shows.
// Compilers and interpreters that the tests' packages do not bring have stand-ins on the PATH.

#include "tests/e2e/batches.hpp"
#include "tests/harness/sandbox.hpp"

#include <fmt/format.h>

#include <deque>

using namespace testing;
namespace fs = std::filesystem;

namespace {

const Words sandbox{"--sandbox"};

std::string c_main(const std::string& word) { return "int puts(const char*); int main() { puts(" + word + "); }\n"; }

struct Published : Scratch {
    Published() {
        // A "compiler" that makes a script of the last word of its source, and counts its runs where it can.
        // It reads the files that follow `read` in the source.
        const std::string compile = "#!/bin/sh\ncase $1 in *version) exit; esac\necho run 2>/dev/null >>" + here +
                                    "compiled\nfor source; do\n"
                                    "[ \"$flag\" != -o ] || made=$source; flag=$source; done\n";
        const std::string make = "sed -n 's/^read //p' \"$source\" | xargs -r cat >/dev/null\n"
                                 "echo \"#!/bin/sh\necho $(tail -n 1 \"$source\")\" >\"$made\"; chmod +x \"$made\"\n";
        for (const char* name : {"bin/rustc", "bin/go"}) write_file(name, compile + make, true);
        write_file("bin/cargo",
                   compile + "mkdir -p target/release/deps; source=src/main.rs\n" +
                       "for made in target/release/shark target/release/deps/other; do " + make + "done\n",
                   true);
        for (const char* name : {"ruby", "php", "lua", "julia"})
            write_file(fs::path("bin") / name,
                       fmt::format("#!/bin/sh\nfor file; do :; done; echo {} $(cat \"$file\")\n", name), true);
        for (const fs::path& program : fs::directory_iterator("bin")) fs::permissions(program, fs::perms{0755});
    }

    Words arena() const {
        return {"env", "XDG_CACHE_HOME=" + here + "cache", fmt::format("PATH={}bin:{}", here, std::getenv("PATH")),
                ARENA_BINARY};
    }

    Finished play(const std::string& bot, const Words& flags = {}) const {
        fs::remove_all("logs");
        return run(arena() +
                   Words{"play", "8d", "--json", "--turns", "1", "--set", "team_size=1", "--timeout", "0", "--log-dir",
                         "logs", "--name", "a", bot, "@walker"} +
                   flags);
    }

    /// Its first line, or else what went wrong.
    std::string word_of(const std::string& bot, const Words& flags = {}) const {
        const Finished done = play(bot, flags);
        const std::string said = read_file("logs/0-a.out");
        return said.empty() ? done.err + read_file("logs/0-a.err") : said.substr(0, said.find('\n'));
    }

    /// Plain, and in the sandbox where there is one.
    void check_word(const std::string& bot, const std::string& word) const {
        BOOST_TEST(word_of(bot) == word);
        if (sandbox_can_be_had(0)) BOOST_TEST(word_of(bot, {"--sandbox", "--sandbox-read", "bin"}) == word);
    }

    Finished resume(const std::string& bot, int games) const {
        return run(arena() + short_matches + to_file +
                   Words{bot, "@walker", "--resume", "--games", std::to_string(games)});
    }

    static std::size_t builds() { return occurrences(read_file("compiled"), "run"); }
    static auto entries_below(const fs::path& folder) {
        return std::distance(fs::recursive_directory_iterator(folder), {});
    }

    std::string here = fs::current_path() / "";
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(published, Published)

BOOST_AUTO_TEST_CASE(scripts_run_by_their_extension_alone_and_as_a_folders_my_bot) {
    for (const auto& [extension, program] :
         {std::pair(".rb", "ruby"), {".PHP", "php"}, {".lua", "lua"}, {".jl", "julia"}}) {
        write_file(fmt::format("{}-bot/MyBot{}", program, extension), "text");
        BOOST_TEST(word_of(fmt::format("{}-bot/MyBot{}", program, extension)) == fmt::format("{} text", program));
        BOOST_TEST(word_of(fmt::format("{}-bot", program)) == fmt::format("{} text", program));
    }
}

BOOST_AUTO_TEST_CASE(a_kit_finds_its_library_and_writes_its_log_however_it_is_named) {
    write_file("py/hlt/__init__.py", "open('bot-0.log', 'w').write('x')\nword = 'snake'\n");
    write_file("py/MyBot.py", "import hlt\nprint(hlt.word)\n");
    for (const char* bot : {"py", "py/MyBot.py", "cd py && python3 MyBot.py"}) check_word(bot, "snake");
    write_file("js/hlt/index.js",
               "require('fs').writeFileSync(__dirname + '/../bot.log', ''); exports.word = 'script';");
    write_file("js/MyBot.js", "console.log(require('./hlt').word);");
    for (const char* bot : {"js/", "node js/MyBot.js"}) check_word(bot, "script");
}

BOOST_AUTO_TEST_CASE(one_source_file_is_a_bot) {
    write_file("it's a.C", "\xEF\xBB\xBF" + c_main("\"see\""));
    check_word("it's a.C", "see");
    write_file("plus.cpp", "#ifdef __OPTIMIZE__\nconsteval auto word() { return \"plus\"; }\n#endif\nextern \"C\" " +
                               c_main("word()"));
    BOOST_TEST(word_of("plus.cpp") == "plus");
    write_file("crab.rs", "#![allow(unused)]\ncrab\n");
    check_word("crab.rs", "crab");
    write_file("gopher.go", "gopher\n");
    BOOST_TEST(word_of("gopher.go --fast") == "gopher");
    write_file("my bot.java",
               "\xEF\xBB\xBF// public class Not {\npackage a.b;\nclass First { char c = '{'; }\n"
               "public class Second { String s = \"\\\"{\"; }\n"
               "class Player { public static void main(String[] a) { System.out.println(\"bean\"); } }\n");
    BOOST_TEST(word_of("my bot.java") == "bean");
}

BOOST_AUTO_TEST_CASE(the_same_content_is_compiled_once_wherever_it_lies) {
    write_file("a/bot.rs", "read part.rs book.txt\none\n");
    write_file("a/part.rs", "");
    write_file("a/book.txt", "e4");
    BOOST_TEST(word_of("a/bot.rs") == "one");
    fs::copy("a", "b");
    BOOST_TEST(word_of("b/bot.rs") == "one");
    BOOST_TEST(builds() == 1U);
    write_file("a/book.txt", "d4");
    word_of("a/bot.rs");
    BOOST_TEST(builds() == 2U);
    write_file("a/bot.rs", "two\n");
    BOOST_TEST(word_of("a/bot.rs") == "two");
    BOOST_TEST(entries_below("a") == 3);
}

BOOST_AUTO_TEST_CASE(arenas_that_compile_together_leave_one_program) {
    write_file("bin/go", read_file("bin/go") + "until [ $(wc -l <" + here + "compiled) = 3 ]; do sleep 0.02; done\n");
    write_file("bot.go", "WAIT\n");
    std::deque<Running> arenas;
    for (int i = 0; i < 3; ++i) arenas.emplace_back(arena() + Words{"play", "8d", "--turns", "1", "bot.go"});
    for (Running& one : arenas) BOOST_TEST(one.wait().code == 0);
    BOOST_TEST(std::distance(fs::directory_iterator("cache/arena"), {}) == 1);
}

BOOST_AUTO_TEST_CASE(a_compilers_error_is_shown_whole_and_nothing_is_cached) {
    std::string source;
    for (int line = 1; line <= 200; ++line)
        source += fmt::format("#error fault-{}-{}-end\n", line, std::string(250, 'x'));
    write_file("bad.c", source);
    const Finished done = play("bad.c");
    BOOST_TEST(done.code == 2);
    check_says(done.err, "bad.c does not compile: cc exited with status 1");
    for (const int line : {1, 100, 200})
        check_says(done.err, fmt::format("fault-{}-{}-end", line, std::string(250, 'x')));
    BOOST_TEST(fs::is_empty("cache/arena"));
    check_says(run({"env", "PATH=/nowhere", ARENA_BINARY, "play", "8d", "bad.c", "bad.c"}).err,
               "bad.c needs cc, which is not installed");
}

BOOST_AUTO_TEST_CASE(a_cmake_folder_is_built_elsewhere_and_plays_in_place) {
    write_file("kit/CMakeLists.txt",
               "cmake_minimum_required(VERSION 2.8)\nproject(MyBot C)\nconfigure_file(word.in word.h)\n"
               "add_executable(MyBot MyBot.c)\n");
    write_file("kit/word.in", "#define WORD \"@PROJECT_NAME@\"\n");
    write_file("kit/MyBot.c",
               "#include \"word.h\"\n#include <stdio.h>\nint main() { if (fopen(\"data\", \"r\")) puts(WORD); }\n");
    write_file("kit/data", "");
    write_file("kit/CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=/home/author\n");
    check_word("kit", "MyBot");
    BOOST_TEST(entries_below("kit") == 5);
}

BOOST_AUTO_TEST_CASE(a_folder_without_a_project_links_its_parts_but_not_its_other_programs) {
    write_file("kit/MyBot.c", "#include \"inline.c\"\nconst char* word(void);\n" + c_main("word()"));
    write_file("kit/inline.c", "int once;\nint only_once(void) { return 1; }\n");
    for (const char* part : {"kit/hlt/word.c", "kit/v1/word.c"})
        write_file(part, "const char* word(void) { return \"linked\"; }\n");
    for (const char* program : {"kit/v1/MyBot.c", "kit/tool.c"}) write_file(program, c_main("\"other\""));
    BOOST_TEST(word_of("kit") == "linked");
    write_file("crate/Cargo.toml", "");
    write_file("crate/src/main.rs", "cargo\n");
    check_word("crate", "cargo");
    BOOST_TEST(entries_below("crate") == 3);
}

BOOST_AUTO_TEST_CASE(java_plays_from_sources_a_jar_or_a_class_path) {
    write_file("kit/hlt/Word.java",
               "package hlt; public class Word { public static String get() { return \"bean\"; } }");
    write_file("kit/MyBot.java", "import hlt.*;\npublic class MyBot { public static void main(String[] a) { "
                                 "System.out.println(Word.get()); } }");
    check_word("kit", "bean");
    BOOST_TEST(entries_below("kit") == 3);
    fs::copy(fs::directory_iterator(*fs::directory_iterator("cache/arena"))->path() / "built", "classes",
             fs::copy_options::recursive);
    check_word("java -cp classes MyBot", "bean");
    fs::create_directory("packed");
    BOOST_REQUIRE(
        run({"jar", "-J-XX:TieredStopAtLevel=1", "cfe", "packed/MyBot.jar", "MyBot", "-C", "classes", "."}).code == 0);
    check_word("packed", "bean");
    BOOST_TEST(word_of("packed/MyBot.jar") == "bean");
}

BOOST_AUTO_TEST_CASE(no_old_program_plays_after_a_change_of_a_header_the_compiler_or_its_flags) {
    write_file("far/word.h", "#define WORD \"one\"\n");
    write_file("near.c", "\xEF\xBB\xBF#include \"" + here + "far/word.h\"\n" + c_main("WORD"));
    write_file("path/MyBot.c", "#include <word.h>\n" + c_main("WORD"));
    write_file("path/bot.toml", "flags = [\"-I../far\"]\n");
    write_file("project/MyBot.c", "#include <word.h>\n" + c_main("WORD"));
    write_file("project/CMakeLists.txt", "cmake_minimum_required(VERSION 3.10)\nproject(b C)\n"
                                         "include_directories(../far)\nadd_executable(MyBot MyBot.c)\n");
    for (const std::string word : {"one", "two"}) {
        write_file("far/word.h", "#ifndef WORD\n#define WORD \"" + word + "\"\n#endif\n");
        for (const char* bot : {"near.c", "path", "project"}) BOOST_TEST(word_of(bot) == word);
    }
    setenv("CFLAGS", "-DWORD=__DATE__+11", 1);
    BOOST_TEST(word_of("project") != "two");
    unsetenv("CFLAGS");
    BOOST_TEST(word_of("project") == "two");
    write_file("path/bot.toml", "flags = [\"-I../far\", '-DWORD=\"it is\"']\n");
    BOOST_TEST(word_of("path") == "it is");

    write_file("bin/go", "#!/bin/sh\n[ $1 != version ] || exec echo $RELEASE\n" + read_file("bin/go"));
    write_file("bot.go", "WAIT\n");
    for (const char* release : {"1", "1", "2"}) {
        setenv("RELEASE", release, 1);
        const Finished done = resume("bot.go", 2);
        BOOST_TEST(contains(done.err, "its compiler or one of its flags has changed") == (*release == '2'), done.err);
    }
    BOOST_TEST(builds() == 2U);
}

BOOST_AUTO_TEST_CASE(a_project_is_built_again_when_a_file_that_it_tests_for_or_lists_comes) {
    write_file("kit/CMakeLists.txt", "cmake_minimum_required(VERSION 3.10)\nproject(b C)\nfile(GLOB all books/*)\n"
                                     "list(LENGTH all n)\nif(EXISTS ${CMAKE_SOURCE_DIR}/more)\nset(n more)\nendif()\n"
                                     "add_compile_definitions(WORD=\"${n}\")\nadd_executable(MyBot MyBot.c)\n");
    write_file("kit/MyBot.c", c_main("WORD"));
    for (const auto& [file, word] : {std::pair("kit/books/a", "1"), {"kit/books/b", "2"}, {"kit/more", "more"}}) {
        write_file(file, "");
        BOOST_TEST(word_of("kit") == word);
    }
}

BOOST_AUTO_TEST_CASE(a_lone_file_is_linked_with_the_sources_beside_its_headers) {
    write_file("word.h", "const char* word(void);\n");
    write_file("word.c", "#include \"more.h\"\nconst char* word(void) { return more(); }\n");
    write_file("more.h", "const char* more(void);\n");
    write_file("more.c", "const char* more(void) { return \"linked\"; }\n");
    write_file("bot.c", "#include \"word.h\"\n" + c_main("word()"));
    BOOST_TEST(word_of("bot.c") == "linked");
}

BOOST_AUTO_TEST_CASE(an_edit_of_a_compiled_bots_source_does_not_end_a_batch) {
    write_file("bot.go", "WAIT\n");
    const Finished done = run(arena() + short_matches + to_file +
                              Words{"bot.go", bot("editor", "echo idea >>bot.go"), "--games", "4", "-j", "1"});
    BOOST_TEST(done.code == 0, done.err);
    BOOST_TEST(results_in({"out.jsonl"}).size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_javascript_bot_has_codingames_functions_and_is_still_the_main_module) {
    write_file("bot.js", "printErr('log'); if (require.main === module) print(readline(), process.argv.slice(2));");
    check_word("bot.js", "TEAM:0 []");
    BOOST_TEST(word_of("bot.js --fast") == "TEAM:0 [ '--fast' ]");
    write_file("own.js", "const readline = require('readline');\n"
                         "readline.createInterface(process.stdin).once('line', line => console.log(line));");
    BOOST_TEST(word_of("own.js") == "TEAM:0");
}

BOOST_AUTO_TEST_CASE(a_bot_toml_states_the_command_and_the_files_and_its_mistakes_are_named) {
    write_file("kit/src/main.c", "#include \"../word.h\"\n" + c_main("WORD"));
    write_file("kit/word.h", "#define WORD \"stated\"\n");
    write_file("kit/notes.txt", "");
    write_file("kit/bot.toml", "command = \"src/main.c --fast\"\nfiles = [\"src\", \"word.h\"]\n");
    check_word("kit", "stated");
    check_says(run(arena() + Words{"check", "8d", "kit", "--json"}).out,
               R"("files":["kit/bot.toml","kit/src/main.c","kit/word.h"])");
    const std::map<std::string, std::string> mistakes{{"comand = 'x'", "did you mean 'command'"},
                                                      {"files = ['none']", "none: No such file"},
                                                      {"flags = '-O3'", "flags must be"},
                                                      {"command = './gone'", "its command names gone"}};
    for (const auto& [text, words] : mistakes) {
        write_file("kit/bot.toml", text);
        check_says(word_of("kit"), words);
    }
    write_file("kit/bot.toml", "depth = 3\n");
    write_file("kit/run", "cat bot.toml");
    BOOST_TEST(word_of("kit") == "depth = 3");
}

BOOST_AUTO_TEST_CASE(a_run_file_comes_first_and_two_languages_are_refused) {
    write_file("kit/MyBot.sh", "echo shell");
    write_file("kit/MyBot.pl", "");
    check_says(word_of("kit"), "holds both MyBot.pl and MyBot.sh");
    write_file("kit/run", "echo run");
    BOOST_TEST(word_of("kit") == "run");
}

BOOST_AUTO_TEST_CASE(a_fingerprint_sees_every_input_and_no_log_or_leftover) {
    write_file("crate/Cargo.toml", "");
    write_file("crate/Cargo.lock", "");
    write_file("crate/src/target/mod.rs", "");
    write_file("crate/src/weights.bin", "");
    write_file("crate/src/main.rs", "read Cargo.lock src/target/mod.rs src/weights.bin\nWAIT\n");
    for (const char* bot : {"crate", "crate --fast"}) {
        for (const char* file : {"crate/Cargo.lock", "crate/src/target/mod.rs", "crate/src/weights.bin"}) {
            fs::remove("out.jsonl");
            BOOST_TEST(resume(bot, 2).code == 0);
            const std::size_t before = builds();
            for (const char* leftover : {"crate/bot-0.log", "crate/target/debug/out.rs", "crate/MyBot"})
                write_file(leftover, read_file(leftover) + "more", true);
            BOOST_TEST(resume(bot, 2).code == 0);
            BOOST_TEST(builds() == before);
            write_file(file, read_file(file) + "\n");
            check_says(resume(bot, 4).err, std::string(file) + " has changed");
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(published_sandboxed, Published, *boost::unit_test::precondition(sandbox_can_be_had))

BOOST_AUTO_TEST_CASE(a_compiler_sees_no_more_than_the_bot_would) {
    write_file("rival/word.h", "#define WORD \"secret\"\n");
    write_file("near.c", "#include \"rival/word.h\"\n" + c_main("WORD"));
    write_file("far.c", "#include \"" + here + "rival/word.h\"\n" + c_main("WORD"));
    write_file("up/MyBot.c", "#include \"../rival/word.h\"\n" + c_main("WORD"));
    write_file("link/MyBot.c", "#include \"word.h\"\n" + c_main("WORD"));
    fs::create_symlink(here + "rival/word.h", "link/word.h");
    for (const char* bot : {"near.c", "far.c", "up", "link"}) {
        BOOST_TEST(word_of(bot) == "secret");
        check_says(word_of(bot, sandbox), "word.h: No such file");
    }
    check_says(word_of("near.c", sandbox), "The sandbox hides rival/word.h");
    BOOST_TEST(word_of("near.c", {"--sandbox", "--sandbox-read", "rival"}) == "secret");
}

BOOST_AUTO_TEST_CASE(the_flag_that_a_failed_bot_is_told_cures_it) {
    write_file("shared/word.sh", "echo shared\n");
    write_file("kit/run", "exec sh ../shared/word.sh\n");
    write_file("bot.py", "import helper\n");
    write_file("helper.py", "print('shared')\n");
    for (const auto& [bot, path] : {std::pair("kit", "shared/word.sh"), {"bot.py", "helper.py"}}) {
        const std::string detail = text_at(boost::json::parse(play(bot, sandbox).out), "/players/0/detail");
        BOOST_TEST(detail.ends_with("; try --sandbox-read " + here + path), detail);
        BOOST_TEST(word_of(bot, {"--sandbox", "--sandbox-read", here + path}) == "shared");
    }
    write_file("kit/run", "exec cat \"$HOME/book\"\n");
    check_says(word_of("kit", sandbox), "--sandbox-read PATH shows more");
}

BOOST_AUTO_TEST_CASE(a_command_is_shown_the_folders_that_it_searches_but_never_the_current_one) {
    write_file("lib/Word.pm", "print qq(module\\n); 1;");
    BOOST_TEST(word_of("perl -Ilib -MWord -e1", sandbox) == "module");
    fs::rename("lib/Word.pm", "Word.pm");
    check_says(word_of("perl -I. -MWord -e1", sandbox), "try --sandbox-read " + here + "Word.pm\n");
}

BOOST_AUTO_TEST_CASE(a_strangers_bot_toml_brings_in_no_outside_file) {
    write_file("secret", "hidden");
    write_file("kit/run", "cat ../secret link");
    fs::create_symlink("../secret", "kit/link");
    for (const char* name : {"../secret", "link"}) {
        write_file("kit/bot.toml", fmt::format("files = ['{}']\n", name));
        check_says(word_of("kit", sandbox), "stay within the folder");
    }
    write_file("kit/bot.toml", "command = 'cat ../secret'\n");
    check_says(word_of("kit", sandbox), "No such file");
    write_file("kit/bot.toml", "command = 'x.bots.toml'\n");
    write_file("kit/x.bots.toml", "");
    fs::create_symlink(here + "secret", "kit/x.setups.toml");
    check_says(refusal_of({"play", "halite", "--sandbox", "kit", "kit"}), "which the sandbox does not follow");
}

BOOST_AUTO_TEST_CASE(a_file_that_plays_on_without_its_hidden_data_is_named) {
    write_file("weights", "9");
    write_file("bot.sh", "if [ -e weights ]; then cat weights; else echo 1; fi");
    check_says(play("bot.sh", sandbox).err, "bot.sh looks for weights, which the sandbox hides");
}

BOOST_AUTO_TEST_CASE(a_bot_in_the_temporary_folder_is_not_blamed_for_what_makes_its_sandbox) {
    write_file("bot.sh", "yes WAIT");
    const Finished match = run(Words{"env", "TMPDIR=" + here} + arena() +
                               Words{"play", "8d", "--json", "--turns", "1", "--sandbox", "bot.sh", "@walker"});
    BOOST_TEST(match.code == 0);
    BOOST_TEST(match.err == "");
}

BOOST_AUTO_TEST_CASE(a_bot_has_a_user_name_and_localhost) {
    write_file("bot.py", "import os, pwd, socket\nprint(pwd.getpwuid(os.getuid()).pw_name, "
                         "socket.gethostbyname('localhost'), len(pwd.getpwall()))");
    BOOST_TEST(word_of("bot.py", sandbox) == "nobody 127.0.0.1 1");
    BOOST_TEST(word_of("bot.py", sandbox + Words{"--sandbox-read", "/etc/hosts"}) == "nobody 127.0.0.1 1");
}

BOOST_AUTO_TEST_CASE(the_advice_for_a_tool_never_shows_a_whole_home_folder) {
    write_file("bot.rs", "");
    const Finished done = run(Words{"env", "HOME=" + here, "PATH=" + here + "bin:/usr/bin:/bin", ARENA_BINARY, "play",
                                    "8d", "--sandbox", "bot.rs"});
    if (!fs::exists("/usr/bin/rustc")) check_says(done.err, "Add --sandbox-read " + here + "bin\n");
    check_says(refusal_of({"league", "new", "l", "8d", "--sandbox", "--sandbox-read", "."}), "would show the league");
}

BOOST_AUTO_TEST_CASE(arena_is_on_the_path) {
    write_file("kit/run", "arena --version\n");
    BOOST_TEST(word_of("kit", sandbox) + '\n' == run_arena({"--version"}).out);
}

BOOST_AUTO_TEST_SUITE_END()
