#include "arena/files/files_read.hpp"

#include "support/bad_input.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

/// Beyond these, a file is looked at only when it is opened, so that a match's cost does not grow with the list.
constexpr std::size_t files_checked_every_match = 256;

bool is_label(std::string_view name) { return name.starts_with('(') && name.ends_with(')'); }

std::string shown(const std::string& name) { return support::path_of_stored_name(name); }

} // namespace

void WrittenPaths::add(const fs::path& path, bool sure) {
    const std::scoped_lock lock(mutex_);
    paths_[path] |= sure;
}

bool WrittenPaths::surely_has(const fs::path& path) const {
    const std::scoped_lock lock(mutex_);
    // SQLite makes one of these when it writes.
    return (paths_.contains(path) && paths_.at(path)) || paths_.contains(path.string() + "-journal") ||
           paths_.contains(path.string() + "-wal");
}

bool WrittenPaths::has(const fs::path& path) const {
    const std::scoped_lock lock(mutex_);
    return paths_.contains(path);
}

std::string FilesRead::name_of(const fs::path& file) const {
    const bool is_near = support::lies_within(file, options_.base) || support::lies_within(file, options_.root);
    return support::stored_name(is_near ? file.lexically_relative(options_.base) : file);
}

void FilesRead::add_label(const std::string& name, const std::string& hash) {
    const std::scoped_lock lock(mutex_);
    hashes_[name] = hash;
}

void FilesRead::add_file(const fs::path& file, Role role) {
    const std::scoped_lock lock(mutex_);
    if (const Stamp stamp = stamp_of(file); stamp && !files_.contains(support::plain_path(file)))
        record(support::plain_path(file), role, stamp);
}

void FilesRead::add_guard(const fs::path& file) {
    const std::scoped_lock lock(mutex_);
    files_[file] = {Role::program, stamp_of(file)};
}

void FilesRead::add_build(const UseLog& build, const fs::path& folder) {
    for (const auto& [path, read] : build.reads)
        if (!build.writes.contains(path) && options_.counts(path)) add_file(path, Role::source);
    const std::scoped_lock lock(mutex_);
    products_.insert(build.writes.begin(), build.writes.end());
    // The next build may read these, as one does that keeps a checksum of its sources.
    for (const fs::path& path : build.writes)
        if (path.parent_path() == folder && stamp_of(path)) hashes_[name_of(path)] = built_file;
}

void FilesRead::record(const fs::path& file, Role role, Stamp stamp) {
    const File& known = files_[file] = {role, stamp, hash_of_file(file)};
    hashes_[name_of(file)] = products_.contains(file) ? built_file : known.hash;
    state_.hashes.reset();
}

std::string FilesRead::digest() const {
    std::multiset<std::string> hashes; // Without the names, so that a bot is the same wherever it lies.
    for (const auto& [name, hash] : hashes_)
        if (hash != written_file && hash != built_file) hashes.insert(hash);
    std::string all;
    for (const std::string& hash : hashes) all += hash;
    return hashes.size() == 1 ? all : hashes.empty() ? std::string(16, '0') : hash_of_text(all);
}

void FilesRead::note(const FileUse& use) {
    if (use.kind == FileUse::Kind::look || !options_.counts(use.path)) return;
    const fs::path file = file_meant_by(use);
    if (use.writes()) options_.written->add(file, use.kind != FileUse::Kind::update);
    const Stamp stamp = use.reads() ? stamp_of(file) : Stamp();
    const std::scoped_lock lock(news_mutex_);
    if (!first_use_) first_use_ = std::chrono::system_clock::now();
    if (use.kind == FileUse::Kind::adjust) adjusted_.insert(file);
    if (stamp) opened_.try_emplace(file, stamp);
}

void FilesRead::spoil(const std::string& problem) {
    const std::scoped_lock lock(news_mutex_);
    if (problem_.empty()) problem_ = problem;
}

void FilesRead::require_sound() const {
    const std::scoped_lock lock(news_mutex_);
    if (!problem_.empty()) throw BadInput("{}", problem_);
}

void FilesRead::require_old(const fs::path& file, Time changed) const {
    // Times of files move in ticks of some milliseconds, so an equal one may be later.
    if (since_ && changed >= *since_ && !products_.contains(file))
        throw BadInput("{} is new or has changed since its first match", shown(name_of(file)));
}

bool FilesRead::is_adjusted(const fs::path& file) const {
    const std::scoped_lock lock(news_mutex_);
    return adjusted_.contains(file);
}

void FilesRead::take_in(const fs::path& file, const Stamp& opened) {
    if (const auto known = files_.find(file); known != files_.end()) {
        known->second.role = std::max(known->second.role, Role::data);
        return check(file, known->second);
    }
    if (const auto listed = hashes_.find(name_of(file)); listed != hashes_.end() && listed->second == written_file)
        return;
    const Stamp now = stamp_of(file);
    if (options_.written->has(file) && (now != opened || opened.changed > options_.written->began)) {
        if (!now) return;
        hashes_[name_of(file)] = written_file;
        return state_.hashes.reset();
    }
    if (!now || now.modified != opened.modified || now.inode != opened.inode)
        throw BadInput("{} {}", shown(name_of(file)), now ? "has changed" : "is gone");
    if (!options_.written->has(file)) require_old(file, is_adjusted(file) ? now.modified : now.changed);
    record(file, Role::data, now);
}

void FilesRead::check(const fs::path& path, File& file) {
    if (file.role == Role::source || file.hash == written_file) return;
    const Stamp now = stamp_of(path);
    if (now == file.stamp || (now && hash_of_file(path) == file.hash)) {
        file.stamp = now;
    } else if (file.role == Role::data && (now ? options_.written->surely_has(path) : options_.written->has(path))) {
        hashes_[name_of(path)] = file.hash = written_file;
        state_.hashes.reset();
    } else {
        throw BadInput("{} {}", shown(name_of(path)), now ? "has changed" : "is gone");
    }
}

FilesRead::State FilesRead::settle() try {
    const std::scoped_lock lock(mutex_);
    require_sound();
    std::map<fs::path, Stamp> opened;
    {
        const std::scoped_lock news_lock(news_mutex_);
        opened.swap(opened_);
        if (!since_ && !state_.fingerprint.empty()) since_ = first_use_;
    }
    for (const auto& [file, stamp] : opened) take_in(file, stamp);
    std::size_t checked = 0;
    for (auto& [path, file] : files_)
        if (file.role == Role::program || (file.role == Role::data && ++checked <= files_checked_every_match))
            check(path, file);
    if (state_.fingerprint.empty()) state_.fingerprint = digest();
    if (!state_.hashes) state_.hashes = std::make_shared<const Hashes>(hashes_);
    return state_;
} catch (const BadInput& error) {
    spoil(error.what()); // The other matches under way have read the same.
    throw;
}

void FilesRead::continue_from(const Hashes& recorded, const std::string& fingerprint, std::optional<Time> since) {
    const std::scoped_lock lock(mutex_);
    since_ = since;
    state_ = {fingerprint};
    for (const auto& [name, hash] : recorded) {
        const fs::path file = support::plain_path(options_.base / support::path_of_stored_name(name));
        if (hash == built_file) {
            products_.insert(file);
        } else if (hash == written_file) {
            files_.erase(file);
            hashes_[name] = hash;
        } else if (is_label(name) || (name.starts_with('@') && !stamp_of(file))) {
            if (!hashes_.contains(name) || hashes_[name] != hash)
                throw BadInput("{} has changed", is_label(name) ? "its " + name.substr(1, name.size() - 2) : name);
        } else {
            if (!files_.contains(file) && stamp_of(file)) record(file, Role::source, stamp_of(file));
            if (!files_.contains(file)) throw BadInput("{} is gone", shown(name));
            if (files_[file].hash != hash) throw BadInput("{} has changed", shown(name));
        }
    }
    for (const auto& [path, file] : files_)
        if (!file.hash.empty() && !recorded.contains(name_of(path))) require_old(path, file.stamp.changed);
}

} // namespace arena
