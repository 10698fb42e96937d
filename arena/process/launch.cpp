#include "arena/process/launch.hpp"

#include "support/output_file.hpp"

#include <filesystem>
#include <utility>

namespace arena {

Launch Launch::for_one_match() const {
    Launch own = with_own_files ? with_own_files(*this) : *this;
    if (!std::exchange(own.needs_empty_folder, false)) return own;
    const auto empty =
        std::make_shared<support::ScratchFolder>(std::filesystem::canonical(std::filesystem::temp_directory_path()));
    own.environment.push_back("ARENA_EMPTY_FOLDER=" + empty->path().string());
    own.empty_folder = empty;
    return own;
}

const std::string& own_binary() {
    // Read once: after a rebuild has replaced the binary, the link names a deleted file.
    static const std::string path = [] {
        std::error_code error;
        std::string target = std::filesystem::read_symlink("/proc/self/exe", error);
        if (error) throw std::system_error(error, "the arena needs /proc to be mounted: cannot read /proc/self/exe");
        return target;
    }();
    return path;
}

} // namespace arena
