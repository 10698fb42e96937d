#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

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
