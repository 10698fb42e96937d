#pragma once

#include "arena/sandbox/caps.hpp"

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
    /// Folders that can be written, and start as a copy of `outside`, or empty if that is. See layers.hpp.
    std::vector<Mount> layers;
};

/// Where every sandbox has this binary.
constexpr const char* arena_in_sandbox = "/.arena/bin/arena";

/// Absolute, with no `..` and no final slash.
std::filesystem::path plain_path(const std::filesystem::path& path);
/// Whether `path` is `folder` or below it, going by their names alone.
bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Whether every sandbox has this absolute path already.
bool is_system_path(const std::filesystem::path& path);
/// The start of a command that runs the rest in a sandbox, as its process 1.
std::vector<std::string> bubblewrap_command(const SandboxLayout& layout);

} // namespace arena
