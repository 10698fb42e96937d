#include "arena/frozen/working_copies.hpp"

#include "arena/process/child.hpp"
#include "support/bad_input.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <fstream>

namespace arena {

namespace fs = std::filesystem;
using support::BadInput;

class WorkingCopies::Copy final : public FileObserver {
public:
    Copy(const WorkingCopies& all, fs::path base) : all_(&all), base_(std::move(base)) {}

    const fs::path& base() const { return base_; }
    Interest interest() const override {
        if (!all_->is_traced_) return Interest::nothing;
        return all_->frozen_.left_out.empty() ? Interest::opens : Interest::opens_and_looks;
    }

    void note(const FileUse& use) override {
        if (!use.path.native().starts_with(all_->folder().native())) return all_->files_->note(use);
        const fs::path path = file_meant_by(use);
        if (!support::lies_within(path, base_)) return all_->files_->note(use);
        const std::scoped_lock lock(mutex_);
        if (use.writes() || use.kind == FileUse::Kind::adjust) is_clean_ = false;
        if (use.kind == FileUse::Kind::replace) written_.insert(path);
        if ((use.reads() || use.kind == FileUse::Kind::look) && !written_.contains(path) && misses(path, use))
            all_->files_->spoil(fmt::format("it needs {}, which its trial did not open, and which is not in the "
                                            "league's copy. Add its whole folder",
                                            path.lexically_relative(top()).string()));
    }

    /// Makes it as it was frozen. Python's cache stays, since it only saves time.
    void restore() {
        if (is_clean_ && all_->is_traced_) return;
        fs::create_directories(base_);
        remove_changes(base_);
        FileList missing;
        for (const auto& [path, file] : all_->frozen_.files)
            if (!stamps_.contains(place_of(path)) || !fs::exists(fs::symlink_status(place_of(path))))
                missing[path] = file;
        for (const auto& [path, file] : missing)
            if (file.is_regular() && !stamp_of(path)) require_frozen(path, path, file.content);
        copy_files(missing, all_->frozen_.top, top());
        for (const auto& [path, file] : missing) {
            if (file.is_regular()) require_frozen(path, place_of(path), file.content);
            stamps_[place_of(path)] = stamp_of(place_of(path));
        }
        add_stand_ins();
        if (!missing.empty()) wait_for_starting_children();
        written_.clear();
        is_clean_ = true;
    }

private:
    fs::path top() const { return base_ / all_->frozen_.top_name; }
    fs::path place_of(const fs::path& frozen) const { return support::moved_path(frozen, all_->frozen_.top, top()); }

    /// To ask about a stand-in is harmless, as when a program lists a folder. What lies below one is not known.
    bool misses(const fs::path& path, const FileUse& use) const {
        for (fs::path above = path; above != base_; above = above.parent_path())
            if (stand_ins_.contains(above)) return above != path || use.reads();
        return false;
    }

    void remove_changes(const fs::path& folder) {
        fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add);
        for (const fs::directory_entry& entry : std::vector(fs::begin(fs::directory_iterator(folder)), {})) {
            const auto known = stamps_.find(entry);
            if (known == stamps_.end() ? entry.path().filename() != "__pycache__"
                                       : !entry.is_symlink() && known->second != stamp_of(entry))
                fs::remove_all(entry);
            else if (known != stamps_.end() && !entry.is_symlink() && entry.is_directory())
                remove_changes(entry);
        }
    }

    void add_stand_ins() {
        if (!all_->is_traced_) return;
        fs::path real_folder; // Most are in the same one, and to look for links takes longer than to make a file.
        for (const std::string& name : all_->frozen_.left_out) {
            const fs::path path = support::plain_path(top() / name);
            const fs::path folder = path.parent_path();
            if (fs::exists(fs::symlink_status(path)) || (folder != real_folder && support::real_path(folder) != folder))
                continue;
            real_folder = folder;
            if (name.ends_with('/') ? !fs::create_directory(path) : !std::ofstream(path))
                support::refuse_to_write(path);
            stamps_[path] = stamp_of(path);
            stand_ins_.insert(path);
        }
    }

    const WorkingCopies* all_;
    fs::path base_;
    std::map<fs::path, Stamp> stamps_;
    std::set<fs::path> stand_ins_;
    std::mutex mutex_;
    std::set<fs::path> written_;
    bool is_clean_ = false;

    friend class WorkingCopies;
};

WorkingCopies::WorkingCopies(FrozenFiles frozen)
    : frozen_(std::move(frozen)), scratch_(fs::canonical(fs::temp_directory_path())) {}

WorkingCopies::~WorkingCopies() = default;

std::unique_ptr<WorkingCopies::Copy> WorkingCopies::take() {
    std::unique_ptr<Copy> copy;
    {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) idle_.push_back(std::make_unique<Copy>(*this, folder() / fmt::format("copy{}", ++made_)));
        copy = std::move(idle_.back());
        idle_.pop_back();
    }
    copy->restore();
    return copy;
}

fs::path WorkingCopies::first() {
    idle_.push_back(take());
    first_ = idle_.back()->base();
    idle_.back()->is_clean_ = false; // It has no stand-ins yet.
    return idle_.back()->top();
}

void WorkingCopies::keep_first_as_it_is() {
    const FrozenFiles built = FrozenFiles::of_copy(idle_.back()->top());
    idle_.clear();
    frozen_.top = built.top;
    frozen_.files = built.files;
}

void WorkingCopies::serve(Launch& launch, std::shared_ptr<FilesRead> files, bool is_traced) {
    files_ = std::move(files);
    is_traced_ = is_traced;
    launch.with_own_files = [all = shared_from_this()](Launch own) {
        std::shared_ptr<Copy> copy;
        try {
            copy.reset(all->take().release(), [all](Copy* done) {
                const std::scoped_lock lock(all->mutex_);
                all->idle_.emplace_back(done);
            });
        } catch (const BadInput& error) {
            all->files_->spoil(error.what());
            throw;
        }
        const auto relocate = [&](std::string& text) {
            boost::replace_all(text, all->first_.string() + '/', copy->base().string() + '/');
        };
        std::ranges::for_each(own.command, relocate);
        relocate(own.folder);
        own.observers.own = copy;
        own.with_own_files = nullptr;
        return own;
    };
}

} // namespace arena
