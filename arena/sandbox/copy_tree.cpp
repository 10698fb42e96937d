#include "arena/sandbox/copy_tree.hpp"

#include "support/bad_input.hpp"

#include <vector>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_tree_bytes = 1 << 30;
constexpr std::size_t max_entries = 100'000;

void copy_entry(const fs::path& from, fs::file_status status, const fs::path& to) {
    if (fs::is_symlink(status)) {
        fs::copy_symlink(from, to);
    } else if (fs::is_directory(status)) {
        if (fs::create_directory(to)) fs::permissions(to, fs::perms{0755});
    } else if (fs::is_regular_file(status)) {
        fs::copy_file(from, to);
        const bool runnable = (status.permissions() & fs::perms{0111}) != fs::perms::none;
        fs::permissions(to, runnable ? fs::perms{0755} : fs::perms{0644});
        fs::last_write_time(to, fs::last_write_time(from)); // For make.
    }
}

} // namespace

void copy_tree(const fs::path& from, const fs::path& to) try {
    std::vector<fs::path> entries;
    std::uintmax_t bytes = fs::is_directory(from) ? 0 : fs::file_size(from);
    if (fs::is_directory(from)) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
            if (fs::is_regular_file(entry.symlink_status())) bytes += std::min(entry.file_size(), max_tree_bytes + 1);
            entries.push_back(entry.path());
            if (entries.size() > max_entries) break;
        }
    }
    if (bytes > max_tree_bytes || entries.size() > max_entries)
        throw support::BadInput("{} is too large for the sandbox, which takes 1 GiB in 100,000 files", from.string());

    copy_entry(from, fs::status(from), to);
    for (const fs::path& entry : entries)
        copy_entry(entry, fs::symlink_status(entry), to / entry.lexically_relative(from));
} catch (const fs::filesystem_error& error) {
    if (error.code() == std::errc::no_space_on_device) throw;
    throw support::BadInput("cannot copy {} for the sandbox: {}",
                            (error.path1().empty() ? from : error.path1()).string(), error.code().message());
}

bool copy_regular_file(const fs::path& from, const fs::path& to) try {
    copy_entry(from, fs::symlink_status(from), to);
    return true;
} catch (const fs::filesystem_error&) {
    return false;
}

void copy_regular_files(const fs::path& from, const fs::path& to, std::uintmax_t max_bytes) {
    std::error_code ignored;
    if (fs::is_symlink(from, ignored)) return;
    for (fs::recursive_directory_iterator entry(from, fs::directory_options::skip_permission_denied, ignored);
         entry != fs::end(entry); entry.increment(ignored)) {
        if (!fs::is_regular_file(entry->symlink_status(ignored)) || entry->file_size(ignored) > max_bytes) continue;
        max_bytes -= entry->file_size(ignored);
        const fs::path copy = to / entry->path().lexically_relative(from);
        fs::create_directories(copy.parent_path(), ignored);
        copy_regular_file(*entry, copy);
    }
}

} // namespace arena
