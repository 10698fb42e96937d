#include "arena/sandbox/layers.hpp"

#include "arena/files/file_list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arena::layers {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_entries_copied = 1000;
constexpr std::uintmax_t max_bytes_copied = 16 << 20;

/// It stops after `most`.
std::vector<fs::directory_entry> entries_in(const fs::path& folder, std::size_t most) {
    std::vector<fs::directory_entry> entries;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::end(entry) && entries.size() < most;
         entry.increment(unreadable))
        entries.push_back(*entry);
    std::ranges::sort(entries);
    return entries;
}

} // namespace

bool try_to_copy(const fs::path& file, const fs::path& copy) try {
    copy_files(list_files({file}), support::plain_path(file), support::plain_path(copy), Readers::anyone);
    return true;
} catch (const std::runtime_error&) {
    return false;
}

fs::path link_to(std::size_t number) { return fmt::format("{}/layer-{}", own_folder, number); }

fs::path source_of(std::size_t number) { return fmt::format("{}/source-{}", own_folder, number); }

std::vector<fs::path> all() {
    std::vector<fs::path> layers;
    while (fs::is_symlink(link_to(layers.size()))) layers.push_back(fs::read_symlink(link_to(layers.size())));
    return layers;
}

void fill(const fs::path& source, const fs::path& layer) {
    const auto place_of = [&](const fs::path& path) { return layer / path.lexically_relative(source); };
    std::vector<fs::directory_entry> entries = entries_in(source, SIZE_MAX);
    std::vector<std::pair<std::uintmax_t, fs::path>> files;
    std::error_code unreadable; // Only a folder of --sandbox-read can hold such a file.
    for (std::size_t next = 0; next < entries.size(); ++next) {
        const fs::directory_entry entry = entries[next];
        if (entry.is_symlink(unreadable)) {
            fs::copy_symlink(entry, place_of(entry));
        } else if (entry.is_regular_file(unreadable)) {
            files.emplace_back(entry.file_size(unreadable), entry);
        } else if (entry.is_directory(unreadable)) {
            const std::size_t room = max_entries_copied - std::min(entries.size(), max_entries_copied);
            const std::vector<fs::directory_entry> below = entries_in(entry, room + 1);
            if (below.size() > room || entry.path().filename() == ".git") {
                fs::create_symlink(entry, place_of(entry));
            } else {
                fs::create_directory(place_of(entry));
                entries.insert(entries.end(), below.begin(), below.end());
            }
        }
    }

    std::ranges::sort(files);
    std::uintmax_t bytes = 0;
    std::size_t count = 0;
    for (const auto& [size, file] : files) {
        bytes += std::min(size, max_bytes_copied + 1);
        if (++count <= max_entries_copied && bytes <= max_bytes_copied && try_to_copy(file, place_of(file))) continue;
        // A bot opens its log of an earlier match for writing, which a link would forbid.
        if (file.extension() != ".log") fs::create_symlink(file, place_of(file), unreadable);
    }
}

} // namespace arena::layers
