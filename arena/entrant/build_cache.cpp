#include "arena/entrant/build_cache.hpp"

#include "support/bad_input.hpp"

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

[[noreturn]] void refuse_cache(std::string_view reason) {
    throw BadInput("cannot write to the cache {}: {}. XDG_CACHE_HOME names another place", cache_folder().string(),
                   reason);
}

class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& target) : path_(target.string() + ".XXXXXX") {
        std::error_code error;
        fs::create_directories(target.parent_path(), error);
        if (error) refuse_cache(error.message());
        if (!mkdtemp(path_.data())) refuse_cache(std::strerror(errno));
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

} // namespace

fs::path cached_folder(const std::string& name, const fs::path& proof,
                       const std::function<void(const fs::path&)>& fill) {
    fs::path folder = cache_folder() / name;
    std::error_code ignored;
    if (fs::exists(folder / proof, ignored)) return folder;

    const TemporaryFolder temporary(folder);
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
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) refuse_cache(std::strerror(errno));
}

} // namespace arena
