#include "arena/entrant/build_cache.hpp"

#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/paths.hpp"

#include <cstdlib>
#include <cstring>
#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

[[noreturn]] void refuse_cache(std::string_view problem) {
    throw BadInput("{}. XDG_CACHE_HOME names another place for the cache", problem);
}

} // namespace

fs::path cache_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "arena"}, {"HOME", ".cache/arena"}})
        if (const char* value = std::getenv(variable); value && *value == '/')
            return support::real_path(fs::path(value) / below);
    throw BadInput("plug-ins and compiled bots need a cache folder: set HOME or XDG_CACHE_HOME to an absolute path");
}

support::ScratchFolder scratch_in_cache() {
    const fs::path cache = cache_folder();
    try {
        support::make_folders(cache);
        return support::ScratchFolder(cache, "unfinished.");
    } catch (const std::runtime_error& error) {
        refuse_cache(error.what());
    }
}

fs::path move_into_cache(const support::ScratchFolder& whole, const fs::path& name) {
    fs::path folder = cache_folder() / name;
    support::make_folders(folder.parent_path());
    std::error_code error;
    fs::rename(whole.path(), folder, error); // It fails if another arena was quicker.
    if (error && !fs::is_directory(folder))
        refuse_cache(fmt::format("cannot write {}: {}", folder.string(), error.message()));
    return folder;
}

fs::path cached_folder(const std::string& name, const fs::path& proof,
                       const std::function<void(const fs::path&)>& fill) {
    fs::path folder = cache_folder() / name;
    std::error_code ignored;
    if (fs::exists(folder / proof, ignored)) return folder;
    const support::ScratchFolder temporary = scratch_in_cache();
    fill(temporary.path());
    if (!fs::exists(move_into_cache(temporary, name) / proof, ignored))
        throw BadInput("{} is damaged. Delete it and try again", folder.string());
    return folder;
}

void write_into_cache(const fs::path& file, std::string_view bytes) {
    std::error_code reported_below;
    fs::create_directories(file.parent_path(), reported_below);
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
        refuse_cache(fmt::format("cannot write {}: {}", file.string(), std::strerror(errno)));
}

} // namespace arena
