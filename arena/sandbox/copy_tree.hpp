#pragma once

#include <filesystem>

namespace arena {

/// Copies a file, or what is in a folder, so that any user can read the copy. Links within stay links, which are not
/// followed, and pipes, sockets and devices are left out. Throws BadInput past 1 GiB or 100,000 files.
void copy_tree(const std::filesystem::path& from, const std::filesystem::path& to);
/// One regular file, in the same way. Returns whether it could.
bool copy_regular_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// Copies the regular files below a folder, as far as they fit into `max_bytes`. It leaves out what it cannot read.
void copy_regular_files(const std::filesystem::path& from, const std::filesystem::path& to, std::uintmax_t max_bytes);

} // namespace arena
