#pragma once

#include <filesystem>
#include <vector>

/// A layer is a folder of a sandbox that the program can write: a file system in memory, of a limited size, which ends
/// with the sandbox. Bubblewrap 0.8 has no overlay, so it starts empty, and the resource monitor fills it from a
/// read-only source. These functions name the places in a sandbox by which the two agree.
namespace arena::layers {

constexpr const char* own_folder = "/.arena";

/// A link to the layer of this number.
std::filesystem::path link_to(std::size_t number);
/// Where its source is shown, if it has one.
std::filesystem::path source_of(std::size_t number);
/// Within a sandbox: its layers, by number.
std::vector<std::filesystem::path> all();

/// Copies one regular file so that any user can read it. Returns whether it could.
bool try_to_copy(const std::filesystem::path& file, const std::filesystem::path& copy);
/// Gives `layer` the entries of `source` in a time that does not grow with their size: up to 1000 entries and 16 MiB
/// are copied, nearest the top and smallest first, and the rest become links to the source.
void fill(const std::filesystem::path& source, const std::filesystem::path& layer);

} // namespace arena::layers
