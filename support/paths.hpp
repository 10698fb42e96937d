#pragma once

#include <filesystem>
#include <string>

namespace support {

/// Absolute, with no `..` and no final slash.
std::filesystem::path plain_path(const std::filesystem::path& path);
/// That, with its links followed as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path);
/// Whether `path` is `folder` or below it, going by their names alone.
bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Where `path` lies once the folder `from` has been copied to `to`.
std::filesystem::path moved_path(const std::filesystem::path& path, const std::filesystem::path& from,
                                 const std::filesystem::path& to);
/// For a message: from the current folder, if it lies within that.
std::string shown_path(const std::filesystem::path& path);
/// The user's home folder, or nothing.
std::filesystem::path home_folder();
/// As a shell reads a word that begins with `~/`.
std::string with_home_expanded(const std::string& word);

/// JSON holds only UTF-8, so any other name is stored as `//` and its bytes in hexadecimal.
std::string stored_name(const std::filesystem::path& path);
std::filesystem::path path_of_stored_name(std::string_view name);

} // namespace support
