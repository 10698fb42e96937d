#include "arena/entrant/java_bridge.hpp"

#include "arena/process/run_to_end.hpp"
#include "bots/embedded.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "worlds/hash.hpp"

#include <cstdlib>
#include <cstring>
#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr std::chrono::minutes max_compile_time{5};
constexpr std::size_t compiler_lines_shown = 10;
/// Without it, Java cannot open a path that is not ASCII, and a plug-in may print 1,5 for 1.5.
constexpr const char* utf8_locale = "LC_ALL=C.UTF-8";

std::vector<bots::EmbeddedFile> bridge_sources() {
    std::vector<bots::EmbeddedFile> sources;
    for (const bots::EmbeddedFile& file : bots::embedded_files())
        if (fs::path(file.path).parent_path().filename() == "bridge") sources.push_back(file);
    return sources;
}

fs::path cache_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "arena"}, {"HOME", ".cache/arena"}})
        if (const char* value = std::getenv(variable); value && *value == '/') return fs::path(value) / below;
    throw BadInput("plug-ins need a cache folder: set HOME or XDG_CACHE_HOME to an absolute path");
}

[[noreturn]] void refuse_cache(const fs::path& folder, std::string_view reason) {
    throw BadInput("cannot write the plug-in bridge to {}: {}. XDG_CACHE_HOME names another place", folder.string(),
                   reason);
}

/// A private folder that takes its real name only when it is whole, since several arenas may compile at once.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& target) : path_(target.string() + ".XXXXXX") {
        std::error_code error;
        fs::create_directories(target.parent_path(), error);
        if (error) refuse_cache(target.parent_path(), error.message());
        if (!mkdtemp(path_.data())) refuse_cache(target.parent_path(), std::strerror(errno));
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    fs::path path() const { return path_; }

private:
    std::string path_;
};

void compile_into(const fs::path& folder) {
    // Inline concatenation spares every start the building of method handles.
    Launch javac{{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "--release", "11",
                  "-XDstringConcat=inline", "-proc:none", "-cp", ".", "-d", "."},
                 folder,
                 {utf8_locale}};
    for (const auto& [path, content] : bridge_sources()) {
        javac.command.push_back(fs::path(path).filename());
        if (!(std::ofstream(folder / javac.command.back()) << content << std::flush))
            refuse_cache(folder.parent_path(), std::strerror(errno));
    }
    const Completion done = run_to_end(javac, max_compile_time);
    if (!done.succeeded)
        throw BadInput("cannot compile the plug-in bridge, which takes a JDK 11 or later: javac {}{}", done.fate,
                       quoted_tail(done.output, compiler_lines_shown));
}

} // namespace

fs::path compiled_bridge() {
    worlds::Hash hash;
    for (const auto& [path, content] : bridge_sources()) hash.add_text(path).add_text(content);
    fs::path classes = cache_folder() / fmt::format("bridge-{:016x}", hash.value());
    std::error_code error;
    const auto is_whole = [&] {
        std::error_code ignored;
        return fs::exists(classes / "arena/Bridge.class", ignored);
    };
    if (is_whole()) return classes;

    if (!support::is_program("javac"))
        throw BadInput("the first plug-in needs javac, which is not installed (Debian: apt-get install "
                       "default-jdk-headless)");
    const TemporaryFolder temporary(classes);
    compile_into(temporary.path());
    fs::rename(temporary.path(), classes, error); // It fails if another arena was quicker.
    if (!is_whole()) throw BadInput("cannot write {}: {}. Delete it and try again", classes.string(), error.message());
    return classes;
}

Launch bridge_launch(const std::string& java, const fs::path& classes) {
    return {{java,
             // A game is short and shares the cores with others: the quick compiler only, and no collector threads.
             "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
             // No file in /tmp, no warning among the answers, no window.
             "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Djava.awt.headless=true", "-cp",
             classes, "arena.Bridge"},
            {},
            {utf8_locale}};
}

} // namespace arena
