#include "arena/frozen/frozen_bot.hpp"

#include "arena/frozen/json_file.hpp"
#include "arena/frozen/working_copies.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/erase.hpp>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

/// Format 1 recorded the hashes of a bot's source files alone, in entry.json.
FrozenFiles list_entry_of_format_1(const Entry& entry) {
    read_json_file(entry.file(), [&](const json::object& object) {
        if (!object.contains("files")) throw BadInput("{} beside it is gone", entry.list_file().filename().string());
        const json::object& files = json::object_in(object, "files");
        for (const auto& file : files) {
            const fs::path path = entry.copy() / entry.start / std::string(file.key());
            if (!stamp_of(path) || hash_of_file(path) != json::text_in(files, file.key()))
                throw BadInput("{} {}", std::string(file.key()), stamp_of(path) ? "has changed" : "is gone");
        }
    });
    support::make_folders(entry.copy() / entry.start); // An empty one may not survive Git or a zip file.
    FrozenFiles frozen = FrozenFiles::of_copy(entry.copy());
    frozen.trial_seed = 1;
    try {
        frozen.write(entry.list_file());
    } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): a league that can only be read still lends its bots.
    }
    return frozen;
}

/// `find` is given the top of a working copy. The names of its files start at `base`, if that is given.
Bundle prepare_in_copy(const FrozenFiles& frozen, const BotContext& context,
                       const std::function<Bundle(const fs::path&)>& find, const fs::path& base = {}) {
    const auto copies = std::make_shared<WorkingCopies>(frozen);
    const fs::path top = copies->first();
    Bundle bundle;
    try {
        bundle = find(top);
        bundle.build_variables = frozen.build_variables;
        if (context.containment.sandboxed() && !fs::is_directory(bundle.program)) bundle.parts.push_back(top);
        prepare(bundle, context);
    } catch (const BadInput& error) {
        throw BadInput("{}", boost::erase_all_copy(std::string(error.what()), top.string() + '/'));
    }
    if (!bundle.is_built && fs::is_regular_file(bundle.program / "build")) copies->keep_first_as_it_is();
    BotContext unwatched = context;
    unwatched.written = nullptr;
    watch_files(bundle, unwatched);

    const fs::path& names_from = base.empty() ? copies->folder() : base;
    bundle.files = bundle.new_file_list(context, names_from, names_from);
    bundle.launch.observers = {};
    if (!context.containment.sandboxed()) copies->serve(bundle.launch, bundle.files, bundle.is_traceable());
    return bundle;
}

} // namespace

FrozenFiles frozen_files_of(const Entry& entry) {
    return fs::exists(entry.list_file()) ? FrozenFiles::read(entry.list_file(), entry.copy())
                                         : list_entry_of_format_1(entry);
}

Bundle prepare_entry(const Entry& entry, const BotContext& context, const ParamArgument& values) {
    ParamArgument argument(entry.argument);
    for (const auto& [name, value] : values.values) argument.values[name] = value;
    if (entry.is_bundled()) {
        Bundle bundle = find_bundle(context, argument.text());
        if (bundled_fingerprint(context.game, entry.argument) != entry.fingerprint)
            throw BadInput("this release of the arena has another {}", argument.bot);
        bundle.is_built = values.values.empty();
        prepare(bundle, context);
        watch_files(bundle, context);
        bundle.files->continue_from({}, bundle.id = entry.fingerprint, std::nullopt);
        return bundle;
    }
    const FrozenFiles frozen = frozen_files_of(entry);
    Bundle bundle = prepare_in_copy(frozen, context, [&](const fs::path& top) {
        Bundle found = find_bundle(context, argument.text(), support::plain_path(top / entry.start),
                                   frozen.original ? BotToml::Use::read : BotToml::Use::ignore);
        found.is_built = true;
        return found;
    });
    bundle.files->add_label("(frozen copy)", entry.fingerprint);
    bundle.files->continue_from({}, bundle.id = entry.fingerprint, std::nullopt);
    return bundle;
}

Bundle prepare_archive(const Bundle& unpacked, const BotContext& context) {
    const FrozenFiles frozen = FrozenFiles::of_copy(unpacked.root);
    const auto find = [&](const fs::path& top) {
        Bundle found = find_bundle(context, top);
        found.argument = unpacked.argument;
        return found;
    };
    Bundle bundle = prepare_in_copy(frozen, context, find, unpacked.root);
    if (!bundle.compiler.empty()) bundle.files->add_label(compiler_label, bundle.compiler);
    for (const auto& [path, file] : frozen.files)
        if (file.is_regular()) bundle.files->add_file(path, FilesRead::Role::source);
    return bundle;
}

std::string bundled_fingerprint(const bots::GameBots& game, const std::string& argument) {
    ParamArgument values(argument);
    const std::string version(find_bundled(game, std::exchange(values.bot, {})).version);
    return values.values.empty() ? version : hash_of_text(values.text() + version);
}

Bundle prepare_frozen_referee(const FrozenFiles& game, const std::string& referee, const BotContext& context) {
    return prepare_in_copy(game, context, [&](const fs::path& top) { return find_bundle(context, referee, top); });
}

} // namespace arena
