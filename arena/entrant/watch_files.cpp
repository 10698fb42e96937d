// Which files stand for a bot in its results.

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bundle.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/output.hpp"

#include <algorithm>
#include <atomic>

namespace arena {
namespace {

namespace fs = std::filesystem;
using Role = FilesRead::Role;

/// A sandboxed bot plays from a copy, so all that it can read anew is what --sandbox-read shows. If it is no folder, it
/// may also miss a file beside it, and play on as another bot than its author's.
class SandboxObserver final : public FileObserver {
public:
    SandboxObserver(const Bundle& bundle, const BotContext& context)
        : containment_(&context.containment), files_(bundle.files), root_(bundle.root), parts_(bundle.parts),
          from_(support::plain_path(bundle.from)), bot_(bundle.argument.bot),
          starts_left_(fs::is_directory(bundle.program) ? 0 : starts_watched) {}

    Interest interest() const override {
        return starts_left_ > 0                            ? Interest::opens_and_looks
               : !containment_->shown_user_files().empty() ? Interest::opens
                                                           : Interest::nothing;
    }

    void note(const FileUse& use) override {
        const fs::path path = support::plain_path(use.path);
        if (use.kind == FileUse::Kind::read && path == arena_in_sandbox && starts_left_ > 0) --starts_left_;
        if (use.writes() || use.kind == FileUse::Kind::adjust || is_system_path(path)) return;
        if (containment_->shows_to_all(path)) return files_->note(use);
        if (containment_->keeps(path)) return; // It is bubblewrap that looks.
        const auto holds = [&](const fs::path& part) { return support::lies_within(path, part); };
        if (has_warned_ || !(holds(root_) || holds(from_)) || std::ranges::any_of(parts_, holds) || !stamp_of(path) ||
            is_litter(path) || is_litter(path.parent_path()) || has_warned_.exchange(true))
            return;
        support::complain(fmt::format("warning: {} looks for {}, which the sandbox hides. Name a folder with all its "
                                      "files as the bot, or add --sandbox-read PATH",
                                      bot_, support::shown_path(path)));
    }

private:
    static constexpr int starts_watched = 8;

    const Containment* containment_;
    std::shared_ptr<FilesRead> files_;
    fs::path root_;
    Paths parts_;
    fs::path from_;
    std::string bot_;
    std::atomic<int> starts_left_;
    std::atomic<bool> has_warned_ = false;
};

} // namespace

void watch_files(Bundle& bundle, const BotContext& context) {
    const bool sandboxed = context.containment.sandboxed();
    const fs::path base = bundle.is_unpacked ? bundle.root : support::plain_path(bundle.from);
    // A bot that was named by an absolute path is the same from any folder.
    const bool is_near = bundle.argument.bot.find(bundle.root.string()) == std::string::npos;
    bundle.files = bundle.new_file_list(context, base, is_near ? bundle.root : base);
    FilesRead& files = *bundle.files;
    if (bundle.form == Bundle::Form::bundled) {
        const bots::Bundled bot = find_bundled(context.game, bundle.argument.bot);
        files.add_label(fmt::format("@{}", bot.name), bundle.id = bot.version);
        if (bundle.launch.command[0] == own_binary()) files.add_guard(own_binary());
        return;
    }
    const Installations installed = bundle.installations(context);
    const FileList listed =
        sandboxed || (context.written && !bundle.is_traceable()) ? bundle.list(context) : FileList();
    // A stranger's link may lead to any file.
    const auto is_own = [&](const fs::path& file) {
        return !sandboxed || (listed.contains(file) && listed.at(file).is_regular()) ||
               context.containment.shows_to_all(support::real_path(file));
    };
    for (const fs::path& file : bundle.main_files)
        if (is_own(file) && !installed.hold(file)) files.add_file(file, sandboxed ? Role::source : Role::program);
    for (const fs::path& file : bundle.sources)
        if (is_own(file)) files.add_file(file, Role::source);
    bundle.id = files.digest();

    if (!bundle.compiler.empty()) files.add_label(compiler_label, bundle.compiler);
    if (bundle.build_log) files.add_build(*bundle.build_log, bundle.root);
    for (const auto& [path, file] : listed)
        if (context.written && file.is_regular()) files.add_file(path, Role::source);
    if (!bundle.is_traceable() || is_behaviour_bot(bundle.program)) return;
    if (sandboxed)
        bundle.launch.observers.own = std::make_shared<SandboxObserver>(bundle, context);
    else if (context.written)
        bundle.launch.observers.own = bundle.files;
}

} // namespace arena
