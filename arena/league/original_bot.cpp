#include "arena/league/original_bot.hpp"

#include "arena/entrant/archive.hpp"
#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_file.hpp"
#include "arena/entrant/compiled_bot.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/entrant/shell_command.hpp"
#include "arena/league/format_1.hpp"
#include "arena/league/low_priority.hpp"
#include "arena/league/trial_match.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using Form = Bundle::Form;
using support::BadInput;

/// A program of the user's own on the PATH is frozen as if it had been named by its path.
std::string with_own_program_named(std::string command, const Installations& installed) {
    const std::string word = command.substr(0, command.find(' '));
    const fs::path found = word.find('/') == std::string::npos ? support::find_program(word) : "";
    if (found.empty() || installed.hold(support::plain_path(found)) || support::shell_quoted(found.string()) != found)
        return command;
    return command.replace(0, word.size(), support::plain_path(found));
}

/// Absolute paths in a command would still lead to the originals.
std::string with_relative_paths(const std::string& command, const Installations& installed) {
    std::set<std::string, std::greater<>> paths; // One that begins another comes after it.
    for (const std::string& word : support::shell_words(command)) {
        std::vector<std::string_view> pieces = support::split(std::string_view(word).substr(word.find('=') + 1), ':');
        pieces.emplace_back(word);
        for (std::string_view piece : pieces) {
            if (piece.starts_with("-I/")) piece.remove_prefix(2);
            if (piece.ends_with('*')) piece.remove_suffix(1);
            std::error_code ignored;
            if (piece.starts_with('/') && fs::exists(piece, ignored) && !installed.hold(piece) &&
                !support::lies_within("/tmp", support::plain_path(piece)))
                paths.emplace(piece);
        }
    }
    std::string text;
    for (std::string_view rest = command; !rest.empty();) {
        const auto path = std::ranges::find_if(paths, [&](const std::string& each) { return rest.starts_with(each); });
        const bool is_path =
            path != paths.end() && (text.empty() || text.ends_with("-I") ||
                                    std::string_view(" \t'\"=:<>(;&|").find(text.back()) != std::string::npos);
        const fs::path here = is_path ? ShellCommand(text + " .", "").entered : "";
        text += is_path ? "./" + support::plain_path(*path).lexically_relative(support::plain_path(here)).string() +
                              (path->ends_with('/') ? "/" : "")
                        : std::string(1, rest[0]);
        rest.remove_prefix(is_path ? path->size() : 1);
    }
    return text;
}

/// A league may be playing, and its bots have clocks.
void build_at_leisure(Bundle& bundle, const BotContext& context) {
    giving_way_to_matches([&] { prepare(bundle, context); });
}

std::string content_at(const fs::path& path) { return stamp_of(path) ? hash_of_file(path) : ""; }

} // namespace

OriginalBot::OriginalBot(Runner& runner, const std::string& argument)
    : runner_(&runner), context_(runner.bot_context()), bundle_(find_bundle(context_, unpacked(argument))),
      start_(fs::current_path()), argument_(bundle_.argument) {
    context_.written = nullptr;
    if (bundle_.form == Form::bundled) {
        argument_.bot = fmt::format("@{}", find_bundled(context_.game, argument_.bot).name);
        return;
    }
    if (bundle_.form == Form::command) {
        const Installations installed = bundle_.installations(context_);
        argument_.bot = with_relative_paths(with_own_program_named(argument_.bot, installed), installed);
        bundle_ = find_bundle(context_, argument_.text());
    } else {
        if (bundle_.program.filename() == plug_in_file) {
            argument_.bot = bundle_.root;
            bundle_ = find_bundle(context_, argument_.text());
        }
        start_in(support::plain_path(bundle_.program).parent_path());
    }
    bundle_.require_known(context_);
    const Installations installed = bundle_.installations(context_);
    std::erase_if(bundle_.parts, [&](const fs::path& part) {
        return !support::lies_within(part, bundle_.root) && installed.hold(part);
    });
    FileList files = bundle_.list(context_);
    // In a sandbox, a link reaches nothing new.
    for (auto& [path, file] : files)
        if (file.form == ListedFile::Form::link && !context_.containment.sandboxed())
            file = link_for_copy(path, bundle_.parts, installed);
    add_files(std::move(files));
}

/// Not in the cache, where every version of every entrant would stay.
std::string OriginalBot::unpacked(const std::string& argument) {
    ParamArgument given(argument);
    if (!is_archive(given.bot)) return argument;
    archive_ = given.bot;
    given.bot = unpacked_.emplace(fs::canonical(fs::temp_directory_path())).path() / "bot";
    unpack_archive(archive_, given.bot, context_.containment);
    return given.text();
}

std::string OriginalBot::with_archive_named(std::string text) const {
    if (unpacked_) boost::replace_all(text, (unpacked_->path() / "bot").string(), archive_);
    return text;
}

void OriginalBot::start_in(const fs::path& folder) {
    start_ = folder;
    argument_.bot = "./" + support::plain_path(bundle_.program).lexically_relative(folder).string();
}

void OriginalBot::add_files(FileList files) {
    std::erase_if(files, [&](const auto& file) { return files_.contains(file.first); });
    hash_files(files);
    files_.merge(files);
}

bool OriginalBot::is_listed_whole() const {
    return bundle_.form == Form::bundled || bundle_.form == Form::folder || context_.containment.sandboxed() ||
           is_behaviour_bot(bundle_.program);
}

std::string OriginalBot::description() const {
    std::string text =
        invocation() + (bundle_.form == Form::bundled ? bundled_fingerprint(context_.game, argument_.text()) : "");
    for (const auto& [path, file] : files_)
        text += fmt::format("\n{}\n{} {}", path.lexically_relative(base()).string(), static_cast<int>(file.form),
                            file.content);
    for (const std::string& variable : build_variables()) text += '\n' + variable;
    return text;
}

std::string OriginalBot::try_out(const worlds::Setup& setup, const std::function<void()>& on_trial) {
    const bool has_build = fs::is_directory(bundle_.program) && stamp_of(bundle_.program / "build");
    if (!has_build && !context_.containment.sandboxed() && !bundle_.program.empty() &&
        (fs::is_directory(bundle_.program) || needs_compiling(bundle_.program))) {
        Bundle compiled = bundle_;
        build_at_leisure(compiled, context_);
        for (const fs::path& input : compiled.outside_inputs)
            throw BadInput("its compiler reads {} by a path that does not lead into the league's copy. Include it by "
                           "a relative path, or list it as installed in a {}",
                           input.string(), BotToml::file_name);
        for (const fs::path& source : compiled.sources)
            for (fs::path above = source; !support::lies_within(support::plain_path(bundle_.program), above);
                 above = above.parent_path())
                if (fs::is_symlink(above)) link_for_copy(above, {bundle_.root}, bundle_.installations(context_));
        add_files(list_files(compiled.sources));
    }
    scratch_.emplace(fs::canonical(fs::temp_directory_path()));
    if (has_build) build(scratch_->path());
    std::string fault = rehearse(setup, on_trial);
    // A file starts in its own folder, unless it needs what it finds where `play` would start it.
    if (bundle_.form == Form::file && trial_->names_a_file_here && start_ != fs::current_path()) {
        start_in(fs::current_path());
        fault = rehearse(setup, on_trial);
    }
    add_files(trial_->needed);
    if (fault.empty()) passed_seed_ = setup.seed;
    return fault;
}

/// It is built in one place and tried in another, so that a build which cannot be moved fails at once.
void OriginalBot::build(const fs::path& scratch) {
    const auto site = std::make_shared<Rehearsal>(scratch / "building", bundle_, context_, files_);
    const fs::path root = site->mirror.of(bundle_.root);
    support::make_folders(site->mirror.of(start_));
    Bundle bundle = find_bundle(context_, argument_.text(), site->mirror.of(start_));
    if (bundle.root != root) throw BadInput("{} does not lead into the league's copy", bundle.program.string());
    bundle.build_log = site;
    try {
        build_at_leisure(bundle, context_);
    } catch (const BadInput& error) {
        throw BadInput("{}", site->mirror.with_original_paths(error.what()));
    }
    add_files(site->needed);
    built_ = context_.containment.stand_in_for(root);
    site->mirror.move_to(scratch / "built");
    if (built_ == root) built_ = site->mirror.of(bundle_.root);
    built_files_ = list_files({built_}, [&](const fs::path& path) {
        return is_litter(path) || site->mirror.is_shell(support::moved_path(path, built_, bundle_.root));
    });
    // Some build tools link to their products by absolute paths.
    for (auto& [path, file] : built_files_)
        if (file.form == ListedFile::Form::link && support::lies_within(file.content, root))
            file.content =
                fs::path(file.content).lexically_relative(support::moved_path(path, built_, root).parent_path());
    products_ = site->remade;
}

std::string OriginalBot::rehearse(const worlds::Setup& setup, const std::function<void()>& on_trial) {
    FileList unbuilt = files_;
    if (!built_.empty())
        std::erase_if(unbuilt, [&](const auto& file) { return support::lies_within(file.first, bundle_.root); });
    trial_ = std::make_shared<Rehearsal>(scratch_->path() / (trial_ ? "again" : "trial"), bundle_, context_, unbuilt);
    copy_files(built_files_, built_, trial_->mirror.of(bundle_.root));
    support::make_folders(trial_->mirror.of(start_));
    try {
        Bundle bundle =
            find_bundle(context_, argument_.text(), bundle_.form == Form::bundled ? "" : trial_->mirror.of(start_));
        bundle.is_built = !built_.empty();
        build_at_leisure(bundle, context_);
        if (on_trial) on_trial();
        if (bundle.form != Form::bundled && bundle.is_traceable()) bundle.launch.observers.own = trial_;
        const Entrant entrant("bot", argument_.text(), bundle);
        const std::string fault =
            fault_in_trial(*runner_, setup, entrant, is_listed_whole() ? TrialLength::start : TrialLength::longer);
        for (const fs::path& file : bundle.main_files)
            if (const auto before = files_.find(trial_->mirror.original_of(file));
                built_.empty() && before != files_.end() && before->second.is_regular() &&
                content_at(file) != before->second.content)
                throw BadInput("it rewrites its own program: {}", file.filename().string());
        return trial_->mirror.with_original_paths(fault);
    } catch (const BadInput& error) {
        throw BadInput("{}", trial_->mirror.with_original_paths(error.what()));
    }
}

std::string OriginalBot::invocation() const {
    ParamArgument text = argument_;
    if (bundle_.form == Form::folder) text.bot.clear();
    return text.text();
}

bool OriginalBot::reads_build_variables() const {
    return !context_.containment.sandboxed() &&
           (bundle_.program.extension() == ".go" ||
            std::ranges::any_of(std::array{"build", "CMakeLists.txt", "Cargo.toml", "MyBot.go"}, [&](const char* name) {
                return !bundle_.program.empty() && stamp_of(bundle_.program / name);
            }));
}

std::string OriginalBot::difference_from(const Entry& entry) const {
    if (bundle_.form == Form::bundled || entry.is_bundled())
        return entry.argument == argument_.text() &&
                       entry.fingerprint == bundled_fingerprint(context_.game, entry.argument)
                   ? ""
                   : "it is another bot";
    ParamArgument theirs(entry.argument);
    fs::path their_base = support::plain_path(entry.copy() / entry.start);
    if (bundle_.form == Form::folder) their_base = support::plain_path(their_base / std::exchange(theirs.bot, {}));
    if (theirs.text() != invocation() || !fs::is_directory(their_base)) return "its command has changed";
    FrozenFiles frozen;
    try {
        frozen = frozen_files_of(entry);
        frozen.require_whole();
    } catch (const BadInput& error) {
        return error.what(); // The bot joins anew, since that copy cannot play.
    }
    if (frozen.build_variables && reads_build_variables() && *frozen.build_variables != build_variables())
        return "its build variables have changed";
    if (!frozen.original && bundle_.form == Form::folder &&
        entry.fingerprint == fingerprint_of_format_1(bundle_.root, invocation()))
        return {};
    const auto recorded =
        frozen.original ? *frozen.original
                        : original_of_format_1(frozen, their_base, bundle_.form == Form::folder ? fs::path() : base());
    for (const auto& [path, file] : files_) {
        const auto before = recorded.find(path.lexically_relative(base()));
        // What its build makes may also lie in the original, once the user has played that.
        const bool is_built =
            before == recorded.end()
                ? frozen.original && frozen.files.contains(support::moved_path(path, base(), their_base))
                : before->second == built_file;
        if (file.form != ListedFile::Form::folder && !is_built &&
            (before == recorded.end() || before->second != file.content))
            return support::shown_path(path) + (before == recorded.end() ? " is new" : " has changed");
    }
    // The entry also has the files that its trial read.
    for (const auto& [name, hash] : recorded)
        if (const fs::path path = support::plain_path(base() / name);
            !files_.contains(path) && !fs::is_symlink(path) && hash != built_file && content_at(path) != hash)
            return support::shown_path(path) + (stamp_of(path) ? " has changed" : " is gone");
    return {};
}

void OriginalBot::freeze(Entry& entry) const {
    entry.argument = argument_.text();
    entry.start = ".";
    support::make_folders(entry.folder);
    if (bundle_.form == Form::bundled) {
        entry.fingerprint = bundled_fingerprint(context_.game, entry.argument);
        return;
    }
    fs::path top = start_;
    for (const auto& [path, file] : files_)
        while (!support::lies_within(file.form == ListedFile::Form::folder ? path : path.parent_path(), top))
            top = top.parent_path();
    entry.start = start_.lexically_relative(top);
    FileList copied = files_;
    if (!built_.empty())
        std::erase_if(copied, [&](const auto& file) { return support::lies_within(file.first, bundle_.root); });
    copied.emplace(start_, ListedFile{ListedFile::Form::folder});
    copy_files(copied, top, support::plain_path(entry.copy()));
    const fs::path root = support::moved_path(bundle_.root, top, support::plain_path(entry.copy()));
    copy_files(built_files_, built_, root);
    for (const auto& [path, file] : built_files_)
        if (file.form != ListedFile::Form::link)
            keep_as_private(support::moved_path(path, built_, root), support::moved_path(path, built_, bundle_.root));
    keep_as_private(entry.copy(), bundle_.root);

    FrozenFiles frozen = FrozenFiles::of_copy(entry.copy());
    if (!context_.containment.sandboxed()) frozen.note_left_out(top);
    std::string all = invocation();
    frozen.original.emplace();
    for (const auto& [path, file] : files_) {
        if (file.form == ListedFile::Form::folder) continue;
        if (copied.contains(path) && frozen.files[support::moved_path(path, top, frozen.top)].content != file.content)
            throw BadInput("{} changed while it was added", support::shown_path(path));
        const std::string name = path.lexically_relative(base());
        all += '\0' + name + '\0' + file.content;
        (*frozen.original)[name] = products_.contains(path) ? built_file : file.content;
    }
    frozen.build_variables = build_variables();
    for (const std::string& variable : *frozen.build_variables) all += reads_build_variables() ? '\0' + variable : "";
    frozen.trial_seed = passed_seed_;
    frozen.write(entry.list_file());
    entry.fingerprint = hash_of_text(all);
}

} // namespace arena
