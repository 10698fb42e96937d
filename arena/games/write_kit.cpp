#include "arena/games/write_kit.hpp"

#include "support/bad_input.hpp"
#include "support/descriptor.hpp"

#include <fcntl.h>
#include <ranges>

namespace arena {

namespace fs = std::filesystem;
using support::BadInput;

void write_kit(const fs::path& folder, const std::vector<bots::KitFile>& files) {
    std::error_code error;
    for (const bots::KitFile& file : files)
        if (fs::exists(fs::symlink_status(folder / file.name, error)))
            throw BadInput("{} exists already, so nothing was written; name another folder",
                           (folder / file.name).string());
    fs::create_directories(folder, error);
    if (error) throw BadInput("cannot make the folder {}: {}", folder.string(), error.message());

    std::vector<fs::path> created;
    try {
        for (const auto& [name, content] : files) {
            const fs::path path = folder / name;
            if (fs::create_directory(path.parent_path(), error)) created.push_back(path.parent_path());
            const mode_t mode = content.starts_with("#!") ? 0777 : 0666;
            const support::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
            if (!file) throw BadInput("cannot create {}: {}", path.string(), std::generic_category().message(errno));
            created.push_back(path);
            support::write_all(file.get(), content, path.string());
        }
    } catch (...) {
        for (const fs::path& path : std::views::reverse(created)) fs::remove(path, error);
        throw;
    }
}

} // namespace arena
