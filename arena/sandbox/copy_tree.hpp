#pragma once

#include <filesystem>

namespace arena {

/// Copies a file, or what is in a folder, so that any user can read the copy. Links within stay links, which are not
/// followed, and pipes, sockets and devices are left out. Throws BadInput past 1 GiB or 100,000 files.
void copy_tree(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace arena
