#include "arena/entrant/class_archive.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/entrant/java_bridge.hpp"
#include "arena/process/run_to_end.hpp"
#include "support/output.hpp"
#include "worlds/hash.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* archive_file = "classes.jsa";
constexpr const char* class_list_file = "classes.list";

std::string bytes_of(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

/// An archive names its jars by their paths, so one copy serves all plug-ins that bring the same library.
fs::path cached_copy_of(const fs::path& library) {
    constexpr const char* name = "scala-library.jar";
    const std::string bytes = bytes_of(library);
    return cached_folder(fmt::format("scala-{:016x}", worlds::Hash().add_text(bytes).value()), name,
                         [&](const fs::path& folder) { write_into_cache(folder / name, bytes); }) /
           name;
}

/// A JVM refuses an archive once any of these files has another size or time.
std::uint64_t stamp_of_files(const std::vector<std::string>& files) {
    worlds::Hash hash;
    std::error_code absent;
    for (const std::string& file : files)
        hash.add_text(file).add(fs::file_size(file, absent),
                                fs::last_write_time(file, absent).time_since_epoch().count());
    return hash.value();
}

void write_archive(const fs::path& folder, const std::string& java, const std::string& class_path,
                   const std::string& library) {
    const auto run = [&](Launch launch) {
        launch.folder = folder;
        return run_to_end(launch, std::chrono::minutes(5));
    };
    Launch rehearsal = jvm_launch(
        java, {"-Xshare:off", "-XX:DumpLoadedClassList=loaded", "-cp", class_path, "arena.Rehearsal", "play"});
    if (!library.empty()) rehearsal.command.push_back(library);
    Completion done = run(rehearsal);
    write_into_cache(folder / class_list_file, bytes_of(folder / "loaded") + bytes_of(folder / "wanted"));
    // Only with G1 does it archive the objects of Java's own start too.
    if (done.succeeded)
        done = run({{java, "-Xshare:dump", "-XX:+UseG1GC", "-Xlog:disable", "-XX:-UsePerfData",
                     fmt::format("-XX:SharedClassListFile={}", class_list_file),
                     fmt::format("-XX:SharedArchiveFile={}", archive_file), "-cp", class_path},
                    {},
                    rehearsal.environment});
    if (done.succeeded) return;
    fs::remove(folder / archive_file);
    support::complain(fmt::format("warning: plug-ins will start more slowly, since Java cannot archive their classes: "
                                  "it {}{}",
                                  done.fate, quoted_tail(done.output, 3)));
}

} // namespace

ClassArchive::ClassArchive(const fs::path& java_home, const fs::path& bridge, const std::optional<fs::path>& library)
    : class_path(bridge), reads{bridge} {
    const std::string copy = library ? cached_copy_of(*library) : "";
    if (library) {
        class_path += ':' + copy;
        reads.push_back(copy);
    }
    const fs::path archive =
        cached_folder(
            fmt::format("classes-{:016x}", stamp_of_files({java_home / "lib/modules", bridge, copy})), class_list_file,
            [&](const fs::path& folder) { write_archive(folder, java_home / "bin/java", class_path, copy); }) /
        archive_file;
    if (!fs::exists(archive)) return;
    reads.push_back(archive);
    // By default, the archive is moved to a random address, which takes a pass over all of it. Java 11 lacks the flag.
    jvm_options = {"-Xshare:auto", "-XX:SharedArchiveFile=" + archive.string(), "-XX:+IgnoreUnrecognizedVMOptions",
                   "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"};
}

} // namespace arena
