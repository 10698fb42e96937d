#include "arena/entrant/fingerprint.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& file, std::string_view among) {
    return file.has_extension() &&
           among.find(support::lower_case(file.extension().string()) + ' ') != std::string_view::npos;
}

bool is_source(const fs::path& file) {
    return file.filename() == "run" || file.filename() == "build" ||
           has_extension(file, ".c .cc .clj .cpp .cs .go .h .hpp .hs .java .jl .js .kt .lua .mjs .ml .php .pl .pm .py "
                               ".rb .rs .scala .sh .swift .toml .ts .zig ");
}

bool is_built(const fs::path& file) {
    return support::is_program(fs::absolute(file)) || has_extension(file, ".class .jar .so ");
}

std::set<fs::path> programs_in(const fs::path& folder) {
    std::error_code ignored;
    const bool builds = fs::is_regular_file(folder / "build", ignored);
    std::set<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, ignored);
         entry != fs::end(entry); entry.increment(ignored)) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored) && (is_source(path) || (!builds && is_built(path))))
            files.insert(path);
    }
    return files;
}

std::set<fs::path> programs_of(const std::string& argument) {
    std::error_code ignored;
    if (fs::is_directory(argument, ignored)) return programs_in(argument);
    std::set<fs::path> files;
    const auto add = [&](const fs::path& file) {
        files.insert(file);
        if (is_behaviour_bot(file)) std::ranges::copy(behaviour_files(file), std::inserter(files, files.end()));
    };
    if (fs::is_regular_file(argument, ignored)) {
        add(argument);
        return files;
    }
    for (const std::string& word : support::shell_words(argument))
        if (fs::is_regular_file(word, ignored) && (is_source(word) || is_built(word))) add(word);
    return files;
}

} // namespace

std::string fingerprint_of(const Entrant& entrant) {
    worlds::Hash hash;
    // The last word is a script's text, or a function's name. The first is a path that differs between machines.
    if (entrant.command.starts_with('@')) hash.add_text(entrant.launch.command.back());
    for (const fs::path& path : programs_of(entrant.command)) {
        std::ifstream file(path, std::ios::binary);
        std::array<char, 65536> chunk;
        while (file.read(chunk.data(), chunk.size()).gcount() > 0)
            hash.add_text({chunk.data(), static_cast<std::size_t>(file.gcount())});
    }
    return fmt::format("{:016x}", hash.value());
}

} // namespace arena
