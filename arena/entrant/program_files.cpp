#include "arena/entrant/program_files.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const std::string& line) {
    std::vector<std::string> names;
    boost::split(names, line, boost::is_any_of(" \t\r\"'`;:,()<>=&|{}$"), boost::token_compress_on);
    std::erase(names, "");
    return names;
}

bool builds_itself(const fs::path& folder) {
    std::error_code ignored;
    bool builds = fs::is_regular_file(folder / "build", ignored);
    for (const fs::path& script : files_of_file(folder / "run"))
        for_each_line(script, [&](const std::vector<std::string>& names) {
            builds |= has_one_of(names, {"c++",  "cargo", "cc",    "clang",  "clang++", "cmake", "dotnet",
                                         "g++",  "gcc",   "ghc",   "go",     "gradle",  "javac", "kotlinc",
                                         "make", "mvn",   "rustc", "scalac", "zig",     "CC",    "CXX"});
        });
    return builds;
}

void add_with_imports(const fs::path& file, Paths& files) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || !files.insert(file.lexically_normal()).second || !is_source(file))
        return;
    const bool shell = file.filename() == "run" || has_extension(file, ".sh ");
    for_each_line(file, [&](const std::vector<std::string>& names) {
        if (!shell &&
            !has_one_of(names, {"#include", "from", "import", "include", "mod", "require", "require_relative", "use"}))
            return;
        for (const std::string& name : names) {
            if (name.starts_with('/') || name.find_first_not_of("./") == std::string::npos) continue;
            const fs::path named = file.parent_path() / name;
            if (is_source(named)) add_with_imports(named, files);
            if (shell) continue;
            const fs::path module = fs::path(named).replace_extension();
            add_with_imports(module.string() + (has_extension(file, ".pl ") ? ".pm" : file.extension().string()),
                             files);
            if (fs::is_directory(module, ignored)) files.merge(files_below(module, false));
        }
    });
}

} // namespace

bool has_extension(const fs::path& file, std::string_view among) {
    return file.has_extension() &&
           among.find(support::lower_case(file.extension().string()) + ' ') != std::string_view::npos;
}

bool has_one_of(const std::vector<std::string>& names, std::initializer_list<std::string_view> wanted) {
    return std::ranges::find_first_of(names, wanted) != names.end();
}

void for_each_line(const fs::path& file, const std::function<void(const std::vector<std::string>&)>& take) {
    std::string text(256 << 10, '\0');
    text.resize(std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)).gcount());
    for (const std::string_view line : support::split(text, '\n')) {
        const std::string_view code = support::trim(line);
        if (!code.starts_with("//") && (!code.starts_with('#') || code.starts_with("#include")))
            take(names_in(std::string(code)));
    }
}

bool is_source(const fs::path& file) {
    return file.filename() == "run" || file.filename() == "build" ||
           has_extension(file, ".c .cc .clj .cpp .cs .go .h .hpp .hs .java .jl .js .kt .lua .mjs .ml .php .pl .pm .py "
                               ".rb .rs .scala .sh .swift .toml .ts .zig ");
}

bool is_built(const fs::path& file) {
    return support::is_program(fs::absolute(file)) || has_extension(file, ".class .jar .so ");
}

Paths files_below(const fs::path& folder, bool with_built_files) {
    std::error_code ignored;
    Paths files;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, ignored);
         entry != fs::end(entry); entry.increment(ignored)) {
        throw_if_interrupted();
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored) && (is_source(path) || (with_built_files && is_built(path))))
            files.insert(path.lexically_normal());
    }
    return files;
}

Paths files_of_folder(const fs::path& folder) {
    if (!builds_itself(folder)) return files_below(folder, true);
    Paths files = files_below(folder, false);
    // Build tools write sources of their own.
    std::erase_if(files, [&](const fs::path& file) {
        const fs::path above = file.lexically_relative(folder.lexically_normal()).parent_path();
        return has_one_of({above.begin(), above.end()}, {"CMakeFiles", "build", "obj", "target"});
    });
    return files;
}

Paths files_of_file(const fs::path& file) {
    if (is_behaviour_bot(file)) {
        const std::vector<fs::path> files = behaviour_files(file);
        return {files.begin(), files.end()};
    }
    Paths files;
    add_with_imports(file, files);
    return files;
}

Paths files_of_bot_folder(const fs::path& folder) {
    std::error_code ignored;
    const auto has = [&](const char* name) { return fs::is_regular_file(folder / name, ignored); };
    std::optional<MainFile> main;
    try {
        if (!has("run") && !has(plug_in_file)) main = main_file_of(folder);
    } catch (const support::BadInput&) { // NOLINT(bugprone-empty-catch): such a bot forfeits, and still has files.
    }
    if (!main) return files_of_folder(folder);
    Paths files = inputs_of_folder(*main);
    if (has("build")) std::erase_if(files, [](const fs::path& file) { return has_extension(file, ".a .jar .so "); });
    return files;
}

Paths files_of_argument(const std::string& argument) {
    std::error_code ignored;
    if (fs::is_directory(argument, ignored)) return files_of_bot_folder(argument);
    if (!fs::is_regular_file(argument, ignored)) return files_of_command(argument);
    const Kind* const kind = kind_of_file(argument);
    return kind != nullptr && kind->is_compiled() ? inputs_of_file(argument) : files_of_file(argument);
}

} // namespace arena
