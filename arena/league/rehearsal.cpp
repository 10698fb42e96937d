#include "arena/league/rehearsal.hpp"

#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"

#include <algorithm>

namespace arena {

namespace fs = std::filesystem;
using support::BadInput;

ListedFile link_for_copy(const fs::path& link, const Paths& folders, const Installations& installed) {
    const fs::path written = fs::read_symlink(link);
    std::error_code broken;
    const fs::path real = fs::canonical(link, broken);
    if (broken) return {ListedFile::Form::link, written};
    for (const fs::path& folder : folders) {
        if (!support::lies_within(real, support::real_path(folder))) continue;
        const bool stays =
            written.is_relative() && support::lies_within(support::plain_path(link.parent_path() / written), folder);
        return {ListedFile::Form::link,
                stays ? written : real.lexically_relative(support::real_path(link.parent_path()))};
    }
    if (installed.hold(real)) return {ListedFile::Form::link, written.is_absolute() ? written : real};
    throw BadInput("{} is a link to {}, and a league follows no link out of a folder. Put a copy in its place",
                   support::shown_path(link), written.string());
}

Rehearsal::Rehearsal(const fs::path& top, const Bundle& original, const BotContext& context, const FileList& known)
    : mirror(top, [](const fs::path& path) { return path.filename() == "__pycache__"; }), original_(&original),
      sandboxed_(context.containment.sandboxed()), installed_(original.installations(context)) {
    mirror.add(known);
}

void Rehearsal::note(const FileUse& use) try {
    if (sandboxed_) return note_hidden(use);
    const Mirror::Arrival arrival = mirror.prepare_for(use);
    if (use.writes() && arrival.file.empty() && support::lies_within(file_meant_by(use), original_->root) &&
        !installed_.hold(use.path))
        throw BadInput("it writes {} by a path that does not lead into the league's copy. Make the path relative",
                       use.path.string());
    note_folder(arrival.file, use);
    if (use.reads()) read_.insert(arrival.file);
    if (use.kind == FileUse::Kind::replace && !read_.contains(arrival.file)) remade.insert(arrival.file);
    if (use.writes() && !use.reads()) return UseLog::note(use);
    if (use.as_given.is_relative() && stamp_of(use.as_given)) names_a_file_here = true;
    for (const fs::path& link : arrival.links) note_link(link, use);
    // An empty file says all that it has to say by being there.
    const bool is_flag = use.kind == FileUse::Kind::look && mirror.is_shell(arrival.file) &&
                         stamp_of(arrival.file).size == 0 && !is_litter(arrival.file);
    if (arrival.is_first_read || is_flag) needed.merge(list_files({arrival.file}));
    if (!arrival.file.empty() || !use.reads() || installed_.hold(use.path)) return;
    const fs::path file = file_meant_by(use);
    if (stamp_of(file) && !writes.contains(file) && stamp_of(file).changed < began_)
        throw BadInput("it reads {} by a path that does not lead into the league's copy. Write the path out, or make "
                       "it relative. If the file belongs to the machine, a {} can list it as installed",
                       file.string(), BotToml::file_name);
} catch (const BadInput& error) {
    if (problem_.empty()) problem_ = error.what();
}

/// A copy has the folders that the bot has listed or looked into, though not all that they hold.
void Rehearsal::note_folder(fs::path path, const FileUse& use) {
    if (!use.reads()) path = path.parent_path();
    std::error_code ignored;
    while (path.has_relative_path() && !fs::is_directory(path, ignored)) path = path.parent_path();
    const fs::path around = original_->root.parent_path();
    if (path != around && path != original_->root && support::lies_within(path, around) && !is_litter(path))
        needed.emplace(path, ListedFile{ListedFile::Form::folder});
}

void Rehearsal::note_link(const fs::path& link, const FileUse& use) {
    std::error_code made_by_the_bot;
    if (!fs::is_symlink(link, made_by_the_bot)) return;
    if (use.reads() || installed_.hold(link)) needed[link] = link_for_copy(link, {original_->root}, installed_);
}

/// A sandbox shows a file alone, since those beside it may be a rival's.
void Rehearsal::note_hidden(const FileUse& use) {
    const fs::path file = mirror.original_of(support::plain_path(use.path));
    const auto holds = [&](const fs::path& part) { return support::lies_within(file, part); };
    if (!use.writes() && !fs::is_directory(original_->program) && holds(original_->root) && stamp_of(file) &&
        !is_litter(file) && !is_litter(file.parent_path()) && std::ranges::none_of(original_->parts, holds))
        throw BadInput("it looks for {}, which the sandbox hides. Hand in a folder with all its files",
                       support::shown_path(file));
}

void Rehearsal::require_copyable() const {
    if (!problem_.empty()) throw BadInput("{}", problem_);
}

} // namespace arena
