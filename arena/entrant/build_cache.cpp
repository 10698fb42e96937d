#include "arena/entrant/build_cache.hpp"

#include "support/bad_input.hpp"
#include "support/output_file.hpp"

#include <cstdlib>
#include <cstring>
#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

fs::path cache_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "arena"}, {"HOME", ".cache/arena"}})
        if (const char* value = std::getenv(variable); value && *value == '/') return fs::path(value) / below;
    throw BadInput("plug-ins and compiled bots need a cache folder: set HOME or XDG_CACHE_HOME to an absolute path");
}

[[noreturn]] void refuse_cache(std::string_view problem) {
    throw BadInput("{}. XDG_CACHE_HOME names another place for the cache", problem);
}

/// It is on the same file system as `folder`, so that it can be renamed to it.
support::ScratchFolder scratch_beside(const fs::path& folder) {
    try {
        support::make_folders(folder.parent_path());
        return support::ScratchFolder(folder.parent_path(), folder.filename().string() + '.');
    } catch (const std::runtime_error& error) {
        refuse_cache(error.what());
    }
}

} // namespace

fs::path cached_folder(const std::string& name, const fs::path& proof,
                       const std::function<void(const fs::path&)>& fill) {
    fs::path folder = cache_folder() / name;
    std::error_code ignored;
    if (fs::exists(folder / proof, ignored)) return folder;

    const support::ScratchFolder temporary = scratch_beside(folder);
    fill(temporary.path());
    std::error_code error;
    fs::rename(temporary.path(), folder, error); // It fails if another arena was quicker.
    if (!fs::exists(folder / proof, ignored))
        throw BadInput("cannot write {}: {}. Delete it and try again", folder.string(), error.message());
    return folder;
}

void write_into_cache(const fs::path& file, std::string_view bytes) {
    std::error_code reported_below;
    fs::create_directories(file.parent_path(), reported_below);
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
        refuse_cache(fmt::format("cannot write {}: {}", file.string(), std::strerror(errno)));
}

} // namespace arena
