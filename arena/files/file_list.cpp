#include "arena/files/file_list.hpp"

#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "worlds/hash.hpp"

#include <sys/stat.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using Form = ListedFile::Form;
using support::BadInput;

constexpr std::uintmax_t max_listed_bytes = 1 << 30;
constexpr std::size_t max_listed_files = 100'000;

/// A full disk is no fault of the input.
[[noreturn]] void refuse_file(std::string_view action, const fs::filesystem_error& error) {
    if (error.code() == std::errc::no_space_on_device) throw error;
    throw BadInput("cannot {} {}: {}", action, support::shown_path(error.path1()), error.code().message());
}

/// Only the owner may write a copy. It has another group than the original if its maker has.
void set_permissions(const fs::path& copy, const fs::path& original, Form form, Readers readers) {
    mode_t mode = form == Form::data ? 0644 : 0755;
    struct stat before{};
    struct stat now{};
    if (readers == Readers::as_before && stat(original.c_str(), &before) == 0 && stat(copy.c_str(), &now) == 0) {
        const mode_t others = before.st_mode & 07;
        mode &= 0700 | (before.st_gid == now.st_gid ? before.st_mode & 070 : others << 3) | others;
    }
    fs::permissions(copy, static_cast<fs::perms>(mode));
}

void make_folder_like(const fs::path& copy, const fs::path& original, Readers readers) {
    if (fs::is_directory(copy)) return;
    make_folder_like(copy.parent_path(), original.parent_path(), readers);
    fs::create_directory(copy);
    set_permissions(copy, original, Form::folder, readers);
}

} // namespace

bool is_litter(const fs::path& path) {
    constexpr std::array<std::string_view, 7> names{".git",  ".hg",     ".svn",       ".DS_Store",
                                                    ".idea", ".vscode", "__pycache__"};
    const std::string name = path.filename();
    std::error_code ignored;
    return std::ranges::count(names, name) > 0 || support::lower_case(name).ends_with(".log") ||
           name.ends_with(".swp") || name.ends_with('~') || fs::exists(path / league_file, ignored);
}

void walk_files(const Paths& parts, const LeftOut& left_out,
                const std::function<void(const fs::directory_entry&)>& take) try {
    for (const fs::path& part : parts) {
        if (!fs::is_directory(part)) continue;
        for (const fs::directory_entry& entry : fs::directory_iterator(support::plain_path(part))) {
            throw_if_interrupted();
            if (left_out && left_out(entry)) continue;
            take(entry);
            if (!entry.is_symlink() && entry.is_directory()) walk_files({entry}, left_out, take);
        }
    }
} catch (const fs::filesystem_error& error) {
    refuse_file("read", error);
}

FileList list_files(const Paths& parts, const LeftOut& left_out) try {
    FileList files;
    std::uintmax_t bytes = 0;
    const auto add = [&](const fs::path& path, fs::file_status status) {
        const bool runnable = (status.permissions() & fs::perms{0111}) != fs::perms::none;
        if (fs::is_symlink(status))
            files.emplace(path, ListedFile{Form::link, fs::read_symlink(path)});
        else if (fs::is_directory(status))
            files.emplace(path, ListedFile{Form::folder});
        else if (fs::is_regular_file(status) &&
                 files.emplace(path, ListedFile{runnable ? Form::program : Form::data}).second)
            bytes += std::min(fs::file_size(path), max_listed_bytes + 1);
        if (bytes > max_listed_bytes || files.size() > max_listed_files)
            throw BadInput("the files pass the limit of 1 GiB in 100,000 files at {}", support::shown_path(path));
    };
    for (const fs::path& part : parts) add(support::plain_path(part), fs::status(part));
    walk_files(parts, left_out, [&](const fs::directory_entry& entry) { add(entry, entry.symlink_status()); });
    return files;
} catch (const fs::filesystem_error& error) {
    refuse_file("read", error);
}

std::string hash_of_file(const fs::path& file) {
    constexpr std::size_t piece_bytes = 64 << 10;
    const support::InputFile input(file);
    worlds::Hash hash;
    for (std::string piece; !(piece = input.read(piece_bytes)).empty(); throw_if_interrupted()) hash.add_text(piece);
    return fmt::format("{:016x}", hash.value());
}

std::string hash_of_text(std::string_view text) {
    return fmt::format("{:016x}", worlds::Hash().add_text(text).value());
}

void hash_files(FileList& files) {
    for (auto& [path, file] : files)
        if (file.is_regular()) file.content = hash_of_file(path);
}

void copy_files(const FileList& files, const fs::path& from, const fs::path& to, Readers readers) try {
    fs::path link; // The latest. What is written below it would land where it leads.
    for (const auto& [path, file] : files) {
        throw_if_interrupted();
        if (!link.empty() && support::lies_within(path, link)) continue;
        const fs::path copy = support::moved_path(path, from, to);
        make_folder_like(copy.parent_path(), path.parent_path(), readers);
        if (file.form == Form::folder) {
            make_folder_like(copy, path, readers);
        } else if (file.form == Form::link) {
            fs::create_symlink(file.content, copy);
            link = path;
        } else {
            fs::copy_file(path, copy);
            set_permissions(copy, path, file.form, readers);
            fs::last_write_time(copy, fs::last_write_time(path)); // For make.
        }
    }
} catch (const fs::filesystem_error& error) {
    refuse_file("copy", error);
}

void keep_as_private(const fs::path& copy, const fs::path& original) {
    struct stat own{};
    std::error_code error;
    const fs::path real = fs::canonical(original, error);
    if (error || stat(copy.c_str(), &own) != 0) return; // A pipe has no permissions to keep.
    for (fs::path path = real; path.has_relative_path(); path = path.parent_path()) {
        struct stat status{};
        stat(path.c_str(), &status);
        const mode_t needed = path == real ? S_IROTH : S_IXOTH;
        if ((status.st_mode & needed) == 0) own.st_mode &= ~07;
        if ((status.st_mode & (status.st_gid == own.st_gid ? needed << 3 : needed)) == 0) own.st_mode &= ~070;
    }
    fs::permissions(copy, static_cast<fs::perms>(own.st_mode & 0777));
}

Stamp stamp_of(const fs::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    const auto time_of = [](const timespec& time) {
        return std::chrono::system_clock::time_point(std::chrono::seconds(time.tv_sec) +
                                                     std::chrono::nanoseconds(time.tv_nsec));
    };
    return {status.st_size, static_cast<std::int64_t>(status.st_ino), time_of(status.st_mtim), time_of(status.st_ctim)};
}

} // namespace arena
