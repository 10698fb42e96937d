#include "arena/entrant/java_bridge.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/process/run_to_end.hpp"
#include "bots/embedded.hpp"
#include "support/bad_input.hpp"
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

std::vector<bots::EmbeddedFile> bridge_sources() {
    std::vector<bots::EmbeddedFile> sources;
    for (const bots::EmbeddedFile& file : bots::embedded_files())
        if (fs::path(file.path).parent_path().filename() == "bridge") sources.push_back(file);
    return sources;
}

void compile_into(const fs::path& folder) {
    if (!support::is_program("javac"))
        throw BadInput("the first plug-in needs javac, which is not installed (Debian: apt-get install "
                       "default-jdk-headless)");
    // Inline concatenation spares every start the building of method handles.
    Launch javac{{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "--release", "11",
                  "-XDstringConcat=inline", "-proc:none", "-cp", ".", "-d", "."},
                 folder,
                 {utf8_locale}};
    for (const auto& [path, content] : bridge_sources()) {
        javac.command.push_back(fs::path(path).filename());
        write_into_cache(folder / javac.command.back(), content);
    }
    const Completion done = run_to_end(javac, max_compile_time);
    if (!done.succeeded)
        throw BadInput("cannot compile the plug-in bridge, which takes a JDK 11 or later: javac {}{}", done.fate,
                       quoted_tail(done.output, compiler_lines_shown));
    Launch pack = jvm_launch("java", {"-cp", ".", "arena.Rehearsal", "pack"});
    pack.folder = folder;
    if (const Completion packed = run_to_end(pack, max_compile_time); !packed.succeeded)
        throw BadInput("cannot pack the plug-in bridge: java {}{}", packed.fate,
                       quoted_tail(packed.output, compiler_lines_shown));
}

} // namespace

fs::path compiled_bridge() {
    worlds::Hash hash;
    for (const auto& [path, content] : bridge_sources()) hash.add_text(path).add_text(content);
    return cached_folder(fmt::format("bridge-{:016x}", hash.value()), bridge_jar, compile_into) / bridge_jar;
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
