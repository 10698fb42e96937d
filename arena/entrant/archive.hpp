// A .zip, .tar.gz or .tgz stands for the folder that it holds. It is a stranger's input, so it may hold only plain
// files and folders, within limits. All of it throws BadInput, naming the archive.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace arena {

class Containment;

/// Of an upload.
constexpr std::size_t max_archive_bytes = 32 << 20;
/// Of one that a BOT argument names. Kaggle takes up to about 200 MiB.
constexpr std::size_t max_named_archive_bytes = 256 << 20;

/// Whether it is a file with such a name.
bool is_archive(const std::filesystem::path& path);
/// Its file name, less that ending.
std::string archive_stem(const std::filesystem::path& archive);

/// Makes the folder `into`, and unpacks it there.
void unpack_archive(const std::filesystem::path& archive, const std::filesystem::path& into, Containment& containment);
/// The same, but once for each content, in the cache. Returns the folder.
std::filesystem::path unpacked_in_cache(const std::filesystem::path& archive, Containment& containment);

} // namespace arena
