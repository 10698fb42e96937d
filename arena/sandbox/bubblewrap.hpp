#pragma once

#include "arena/sandbox/caps.hpp"
#include "support/paths.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace arena {

/// A file or folder that a sandbox shows, read-only.
struct Mount {
    std::filesystem::path outside;
    std::filesystem::path inside;
};

/// All that differs between sandboxes.
struct SandboxLayout {
    Enclosure enclosure = Enclosure::sandbox;
    std::vector<Mount> mounts;
    std::filesystem::path working_directory;
    std::string search_path;
    std::filesystem::path system_files; ///< A folder that `write_system_files` has filled.
    /// Folders that can be written, and start as a copy of `outside`, or empty if that is. See layers.hpp.
    std::vector<Mount> layers;
};

/// Where every sandbox has this binary.
constexpr const char* arena_in_sandbox = "/.arena/bin/arena";

/// Whether every sandbox has this absolute path already.
bool is_system_path(const std::filesystem::path& path);
/// The start of a command that runs the rest in a sandbox, as its process 1.
std::vector<std::string> bubblewrap_command(const SandboxLayout& layout);

} // namespace arena
