#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

const std::string& own_binary() {
    // Read once: after a rebuild has replaced the binary, the link names a deleted file.
    static const std::string path = std::filesystem::read_symlink("/proc/self/exe");
    return path;
}

} // namespace arena
