// The files of a bot that the arena starts or builds by its kind. A build is given these and no others, so one that is
// missed here fails the build, and cannot leave a stale program in the cache.

#include "arena/entrant/program_files.hpp"
#include "arena/process/signals.hpp"
#include "arena/sandbox/bubblewrap.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

bool is_cmake_file(const fs::path& file) {
    return file.filename() == "CMakeLists.txt" ||
           (file.extension() == ".cmake" && file.filename() != "cmake_install.cmake");
}

bool is_code(const fs::path& file) {
    return is_source(file) || is_cmake_file(file) ||
           has_extension(file, ".c++ .cjs .cxx .h++ .hh .hxx .inc .inl .ipp .s .tcc .tpp ");
}

bool is_input(const fs::path& file) {
    return is_code(file) || has_extension(file, ".a .jar .so ") || file.filename() == "Cargo.lock" ||
           file.filename() == "go.mod" || file.filename() == "go.sum";
}

/// Without what the author's own builds have left there.
Paths inputs_below(const fs::path& folder) {
    std::error_code ignored;
    Paths files;
    bool vendored = false; // Cargo checks every file of a package that was copied in.
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, ignored);
         entry != fs::end(entry); entry.increment(ignored)) {
        throw_if_interrupted();
        const std::string name = entry->path().filename();
        if (entry.depth() == 0)
            vendored = name == ".cargo" || (name == "vendor" && fs::exists(folder / ".cargo", ignored));
        const bool is_output = name == "CMakeFiles" || (entry.depth() == 0 && (name == "build" || name == "target")) ||
                               name.starts_with("cmake-build-");
        if (!vendored && (name.starts_with('.') || (is_output && entry->is_directory(ignored))))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored) && (vendored || is_input(entry->path())))
            files.insert(entry->path().lexically_normal());
    }
    return files;
}

/// Adds what the files compile in, whatever it is called: `#include "weights.txt"`.
void add_included(Paths& files, const fs::path& folder) {
    std::vector<fs::path> waiting(files.begin(), files.end());
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const fs::path file = waiting[next];
        if (!is_code(file)) continue;
        const bool builds = is_cmake_file(file) || file.filename() == "build.rs";
        for_each_line(file, [&](const std::vector<std::string>& names) {
            if (!builds && !has_one_of(names, {"#include", "include!", "include_bytes!", "include_str!"})) return;
            for (const fs::path name : names) {
                if (!name.has_extension() || name.extension() == ".log" || (name.is_absolute() && !builds)) continue;
                for (const fs::path& base : {file.parent_path(), folder}) {
                    std::error_code ignored;
                    const fs::path named = (base / name.relative_path()).lexically_normal();
                    if (fs::is_regular_file(named, ignored) && files.insert(named).second) waiting.push_back(named);
                }
            }
        });
    }
}

} // namespace

std::optional<fs::path> kit_library_of(const fs::path& file) {
    const fs::path library = (file.parent_path() / "hlt").lexically_normal();
    std::error_code ignored;
    if (!fs::is_directory(library, ignored)) return std::nullopt;
    const auto within = [&](const fs::path& module) { return lies_within(module, library); };
    return std::ranges::any_of(files_of_file(file), within) ? std::optional(library) : std::nullopt;
}

Paths inputs_of_file(const fs::path& file) {
    Paths files = files_of_file(file);
    if (const std::optional<fs::path> library = kit_library_of(file)) files.merge(inputs_below(*library));
    add_included(files, file.parent_path());
    return files;
}

Paths inputs_of_folder(const MainFile& main) {
    const fs::path folder = main.path.parent_path();
    Paths files = inputs_below(folder);
    files.merge(inputs_below(folder / "hlt")); // It may be a link, which several versions of a bot share.
    files.erase((folder / "MyBot.jar").lexically_normal());
    files.merge(files_of_file(main.path));
    if (main.kind->is_compiled()) add_included(files, folder);
    return files;
}

} // namespace arena
