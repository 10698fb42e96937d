#include "arena/entrant/java_bridge.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/process/run_to_end.hpp"
#include "bots/embedded.hpp"
#include "support/bad_input.hpp"
#include "support/paths.hpp"
#include "support/shell.hpp"
#include "worlds/hash.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr std::chrono::minutes max_compile_time{5};
constexpr const char* bridge_jar = "bridge.jar";
constexpr std::size_t compiler_lines_shown = 10;
/// Without it, Java cannot open a path that is not ASCII, and a plug-in may print 1,5 for 1.5.
constexpr const char* utf8_locale = "LC_ALL=C.UTF-8";

std::vector<bots::EmbeddedFile> sources_in(std::string_view folder) {
    std::vector<bots::EmbeddedFile> sources;
    for (const bots::EmbeddedFile& file : bots::embedded_files())
        if (fs::path(file.path).parent_path().filename() == folder) sources.push_back(file);
    return sources;
}

worlds::Hash hash_of_sources_in(std::string_view folder) {
    worlds::Hash hash;
    for (const auto& [path, content] : sources_in(folder)) hash.add_text(path).add_text(content);
    return hash;
}

Completion compile_sources(std::string_view sources, Launch javac, const fs::path& folder) {
    // Inline concatenation spares every start the building of method handles.
    javac.command.insert(javac.command.end(), {"-XDstringConcat=inline", "-proc:none", "-cp", ".", "-d", "."});
    javac.folder = folder;
    for (const auto& [path, content] : sources_in(sources)) {
        javac.command.push_back(fs::path(path).filename());
        write_into_cache(folder / javac.command.back(), content);
    }
    return run_to_end(javac, max_compile_time);
}

void pack(const std::string& java, const std::string& main_class, std::string_view what, const fs::path& folder) {
    Launch launch = jvm_launch(java, {"-cp", ".", main_class, "pack"});
    launch.folder = folder;
    if (const Completion packed = run_to_end(launch, max_compile_time); !packed.succeeded)
        throw BadInput("cannot pack {}: java {}{}", what, packed.fate,
                       quoted_tail(packed.output, compiler_lines_shown));
}

void compile_into(const fs::path& folder) {
    if (!support::is_program("javac"))
        throw BadInput("the first plug-in needs javac, which is not installed (Debian: apt-get install "
                       "default-jdk-headless)");
    const Completion done = compile_sources(
        "bridge",
        {{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "--release", "11"},
         {},
         {utf8_locale}},
        folder);
    if (!done.succeeded)
        throw BadInput("cannot compile the plug-in bridge, which takes a JDK 11 or later: javac {}{}", done.fate,
                       quoted_tail(done.output, compiler_lines_shown));
    pack("java", "arena.Rehearsal", "the plug-in bridge", folder);
}

} // namespace

fs::path compiled_bridge() {
    return cached_folder(fmt::format("bridge-{:016x}", hash_of_sources_in("bridge").value()), bridge_jar,
                         compile_into) /
           bridge_jar;
}

fs::path compiled_referee_host(const std::string& java) {
    constexpr std::string_view sources = "referee_host";
    const fs::path program = support::real_path(support::find_program(java));
    std::error_code missing;
    worlds::Hash hash = hash_of_sources_in(sources);
    hash.add_text(program.string()).add(fs::last_write_time(program, missing).time_since_epoch().count());
    return cached_folder(fmt::format("host-{:016x}", hash.value()), "agent.jar", [&](const fs::path& folder) {
        // Many a JRE has the compiler's module, though no javac.
        const Launch javac = jvm_launch(java, {"-m", "jdk.compiler/com.sun.tools.javac.Main"});
        if (!compile_sources(sources, javac, folder).succeeded)
            throw BadInput("that takes Java 11 or later, with the modules jdk.compiler and java.instrument");
        pack(java, "arena.host.Host", "the host of referees", folder);
    });
}

Launch jvm_launch(const std::string& java, const std::vector<std::string>& options) {
    Launch launch{
        {java,
         // A game is short and shares the cores with others: the quick compiler only, and no collector threads.
         "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
         // No file in /tmp, no warning among the answers, no window.
         "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Djava.awt.headless=true"},
        {},
        {utf8_locale}};
    launch.command.insert(launch.command.end(), options.begin(), options.end());
    return launch;
}

} // namespace arena
