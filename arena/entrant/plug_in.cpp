#include "arena/entrant/plug_in.hpp"

#include "arena/entrant/class_archive.hpp"
#include "arena/entrant/java_bridge.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"

#include <cstdlib>
#include <fstream>
#include <optional>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr const char* system_scala_library = "/usr/share/java/scala-library.jar";
constexpr std::chrono::minutes max_check_time{2};
constexpr std::size_t check_lines_shown = 10;

std::optional<fs::path> scala_library_in(const fs::path& folder) {
    const std::vector<fs::path> found = scala_libraries_in(folder);
    if (found.size() > 1)
        throw BadInput("{} holds both {} and {}; keep the one that its plug-in was compiled with", folder.string(),
                       found[0].filename().string(), found[1].filename().string());
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

/// The one beside the plug-in comes first, so that bots of different Scala releases can meet.
std::optional<fs::path> scala_library_for(const fs::path& jar, const std::string& chosen) {
    std::error_code ignored;
    if (!chosen.empty() && !fs::is_regular_file(chosen, ignored))
        throw BadInput("--scala-library or ARENA_SCALA_LIBRARY names {}, which is not a file", chosen);
    if (auto own = scala_library_in(jar.parent_path())) return own;
    if (!chosen.empty()) return fs::canonical(chosen);
    if (fs::is_regular_file(system_scala_library, ignored)) return system_scala_library;
    return std::nullopt;
}

std::string last_line(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    return std::string(text.substr(text.rfind('\n') + 1));
}

} // namespace

std::vector<fs::path> scala_libraries_in(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(folder, ignored))
        if (file.filename().string().starts_with("scala-library") && file.extension() == ".jar") found.push_back(file);
    return found;
}

bool looks_like_plug_in(const fs::path& jar) {
    constexpr std::uintmax_t max_index_bytes = 4 << 20; // A zip file ends with its names, which are not compressed.
    std::string index(std::min(fs::file_size(jar), max_index_bytes), '\0');
    std::ifstream(jar, std::ios::binary).seekg(-std::ssize(index), std::ios::end).read(index.data(), std::ssize(index));
    return jar.filename() == plug_in_file || index.find("ControlFunction.class") != std::string::npos ||
           index.find("ControlFunctionFactory.class") != std::string::npos;
}

Launch prepare_plug_in(Containment& containment, const fs::path& jar, const std::string& scala_library) {
    if (!support::is_program("java"))
        throw BadInput("{} needs Java 11 or later, which is not installed (Debian: apt-get install "
                       "default-jdk-headless scala-library)",
                       jar.string());
    const fs::path path = fs::absolute(jar);
    const bool has_own_folder = path.filename() == plug_in_file;
    const std::string name = has_own_folder ? path.lexically_normal().parent_path().filename() : path.stem();
    const std::optional<fs::path> library = scala_library_for(path, scala_library);
    if (const auto own = scala_library_in(path.parent_path())) containment.refuse_link_out(*own);
    const fs::path bridge = compiled_bridge();
    const auto require = [&](const Launch& launch) {
        const Completion done = run_to_end(launch, max_check_time);
        if (!done.succeeded)
            throw BadInput("the plug-in {} cannot start:{}", jar.string(),
                           done.output.empty() ? " java " + done.fate : quoted_tail(done.output, check_lines_shown));
        return done.output;
    };

    // The `java` on the PATH may be a version manager's script, which reads who knows what. It is not shown the jar.
    const fs::path java_home = last_line(require(jvm_launch("java", {"-cp", bridge, "arena.Bridge", "home"})));
    const auto launch_of = [&](const std::string& mode, const std::vector<std::string>& options) {
        Launch launch = jvm_launch(java_home / "bin/java", options);
        launch.command.insert(launch.command.end(), {"arena.Bridge", mode, name, path.string()});
        launch.reads = {java_home, bridge, has_own_folder ? path.parent_path() : path};
        if (library) {
            launch.command.push_back(*library);
            launch.reads.push_back(*library);
        }
        launch.keeps_files = true;
        return launch;
    };
    const Launch check = launch_of("check", {"-cp", bridge});
    const bool on_class_path =
        last_line(require(containment.sandboxed() ? containment.confine(check) : check)) == "fits the class path" &&
        (path.string() + library.value_or("").string()).find(':') == std::string::npos;

    // A library that came with a stranger's plug-in is that bot's file, and only a sandboxed Java may read it.
    const bool archives_library = on_class_path && !(containment.sandboxed() && scala_library_in(path.parent_path()));
    ClassArchive archive(java_home, bridge, archives_library ? library : std::nullopt);
    if (on_class_path && library && !archives_library) archive.class_path += ':' + library->string();
    if (on_class_path) archive.class_path += ':' + path.string();
    archive.jvm_options.insert(archive.jvm_options.end(), {"-cp", archive.class_path});
    Launch play = launch_of(on_class_path ? "play-from-class-path" : "play", archive.jvm_options);
    play.reads.insert(play.reads.end(), archive.reads.begin(), archive.reads.end());
    return play;
}

} // namespace arena
