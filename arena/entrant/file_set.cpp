#include "arena/entrant/file_set.hpp"

#include "arena/entrant/program_files.hpp"
#include "arena/process/signals.hpp"
#include "arena/sandbox/bubblewrap.hpp"
#include "support/bad_input.hpp"
#include "support/text_file.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_bytes_in_set = 1 << 30;
constexpr std::size_t max_files_in_set = 100'000;

bool is_runnable(const fs::path& file) { return (fs::status(file).permissions() & fs::perms{0111}) != fs::perms::none; }

} // namespace

void FileSet::add(const fs::path& path, Form form) {
    throw_if_interrupted();
    if (!forms_.emplace(path, form).second) return;
    if (form == Form::file) bytes_ += std::min(fs::file_size(path), max_bytes_in_set + 1);
    if (bytes_ > max_bytes_in_set || forms_.size() > max_files_in_set)
        throw support::BadInput("the copy would pass the limit of 1 GiB in 100,000 files at {}", path.string());
}

void FileSet::add_file(const fs::path& file) {
    if (std::error_code ignored; fs::is_regular_file(file, ignored)) add(plain_path(file), Form::file);
}

void FileSet::add_folder(const fs::path& folder, bool with_build_folders) try {
    add_below(plain_path(folder), plain_path(folder), with_build_folders);
} catch (const fs::filesystem_error& error) {
    throw support::BadInput("cannot read {}: {}", error.path1().string(), error.code().message());
}

void FileSet::add_below(const fs::path& folder, const fs::path& top, bool with_build_folders) {
    add(folder, Form::folder);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::vector<std::string> name{entry.path().filename()};
        if (has_one_of(name, {".git", ".hg", ".svn", ".DS_Store", "__pycache__"}) || has_extension(entry, ".log "))
            continue;
        if (entry.is_symlink() && stays_a_link(entry, top))
            add(entry, Form::link);
        else if (entry.is_regular_file())
            add(entry, Form::file);
        else if (entry.is_directory() && !fs::exists(entry.path() / options_.marker) &&
                 (with_build_folders || !has_one_of(name, {"build", "target", "CMakeFiles"})))
            add_below(entry, top, true);
    }
}

bool FileSet::stays_a_link(const fs::path& link, const fs::path& top) const {
    std::error_code broken;
    const fs::path target = fs::canonical(link, broken);
    return !options_.follow_links || broken || is_system_path(target) ||
           lies_within(fs::canonical(link.parent_path()), target) ||
           (fs::read_symlink(link).is_relative() &&
            lies_within(plain_path(link.parent_path() / fs::read_symlink(link)), top));
}

void FileSet::add_to(worlds::Hash& hash, const fs::path& origin) const {
    constexpr std::size_t chunk_bytes = 1 << 20;
    for (const auto& [path, form] : forms_) {
        if (form == Form::folder) continue;
        hash.add_text(path.lexically_relative(origin).native());
        if (form == Form::link) {
            hash.add_text(fs::read_symlink(path).native());
            continue;
        }
        const support::InputFile file(path);
        for (std::string chunk; !(chunk = file.read(chunk_bytes)).empty(); throw_if_interrupted()) hash.add_text(chunk);
    }
}

fs::path FileSet::copy_into(const fs::path& folder, const fs::path& origin) const {
    fs::path top = origin;
    for (const auto& [path, form] : forms_)
        while (!lies_within(form == Form::folder ? path : path.parent_path(), top)) top = top.parent_path();
    fs::create_directories(plain_path(folder / origin.lexically_relative(top)));
    fs::path link; // The latest. The paths below it follow it at once.
    for (const auto& [path, form] : forms_) {
        throw_if_interrupted();
        const fs::path copy = plain_path(folder / path.lexically_relative(top));
        // What is written below a link would land where that leads.
        if (!link.empty() && lies_within(path, link)) continue;
        fs::create_directories(form == Form::folder ? copy : copy.parent_path());
        if (form == Form::link) {
            fs::copy_symlink(link = path, copy);
        } else if (form == Form::file) {
            fs::copy_file(path, copy);
            fs::permissions(copy, is_runnable(path) ? fs::perms{0755} : fs::perms{0644});
            fs::last_write_time(copy, fs::last_write_time(path)); // For make.
        }
    }
    return origin.lexically_relative(top);
}

} // namespace arena
