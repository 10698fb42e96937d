#include "arena/files/mirror.hpp"

#include "support/output_file.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <deque>
#include <fstream>

namespace arena {

namespace fs = std::filesystem;

Mirror::Mirror(fs::path top, LeftOut left_out) : top_(std::move(top)), left_out_(std::move(left_out)) {
    support::make_folders(top_);
}

fs::path Mirror::original_of(const fs::path& path) const {
    return support::lies_within(path, top_) ? support::moved_path(path, top_, "/") : fs::path();
}

std::string Mirror::with_original_paths(std::string text) const {
    boost::erase_all(text, of(fs::current_path()).string() + '/');
    boost::erase_all(text, top_.string());
    boost::replace_all(text, "/./", "/");
    return text;
}

void Mirror::add(const FileList& files) {
    copy_files(files, "/", top_);
    for (const auto& [path, file] : files) seen_.insert(path);
}

void Mirror::move_to(const fs::path& top) {
    fs::rename(top_, top);
    top_ = top;
}

void Mirror::sketch(const fs::path& original) {
    const fs::path copy = of(original);
    std::error_code ignored;
    if (!seen_.insert(original).second || fs::exists(fs::symlink_status(copy, ignored)) || left_out_(original)) return;
    const fs::file_status status = fs::symlink_status(original, ignored);
    if (fs::is_symlink(status)) {
        fs::copy_symlink(original, copy, ignored);
    } else if (fs::is_directory(status)) {
        fs::create_directory(copy, ignored);
    } else if (fs::is_regular_file(status) && std::ofstream(copy)) {
        fs::resize_file(copy, fs::file_size(original, ignored), ignored);
        fs::last_write_time(copy, fs::last_write_time(original, ignored), ignored);
        fs::permissions(copy, status.permissions() & fs::perms::all, ignored);
        shells_.insert(original);
    }
}

Mirror::Arrival Mirror::prepare_for(const FileUse& use) {
    constexpr std::size_t max_links = 40;
    if (!use.path.native().starts_with(top_.native() + '/')) return {};
    const fs::path way = use.path.native().substr(top_.native().size() + 1);
    std::deque<fs::path> names(way.begin(), way.end());
    Arrival arrival{"/"};
    std::error_code ignored;
    while (!names.empty()) {
        const fs::path name = std::move(names.front());
        names.pop_front();
        arrival.file = support::plain_path(arrival.file / name);
        sketch(arrival.file);
        const fs::path target = fs::read_symlink(of(arrival.file), ignored);
        if (target.empty()) continue;
        arrival.links.push_back(arrival.file);
        if (target.is_absolute() || arrival.links.size() == max_links) return {{}, arrival.links};
        arrival.file = arrival.file.parent_path();
        names.insert(names.begin(), target.begin(), target.end());
    }
    if (use.kind == FileUse::Kind::look) return arrival;
    if (use.reads())
        for (const fs::path& entry : fs::directory_iterator(arrival.file, ignored)) sketch(entry);
    if (shells_.erase(arrival.file) > 0 && use.kind != FileUse::Kind::replace) {
        fs::remove(of(arrival.file));
        add(list_files({arrival.file}));
        unread_.insert(arrival.file);
    }
    if (use.reads() || use.kind == FileUse::Kind::replace)
        arrival.is_first_read = unread_.erase(arrival.file) > 0 && use.reads();
    return arrival;
}

} // namespace arena
