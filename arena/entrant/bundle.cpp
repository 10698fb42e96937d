#include "arena/entrant/bundle.hpp"

#include "arena/entrant/archive.hpp"
#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_folder.hpp"
#include "arena/entrant/kinds.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/entrant/shell_command.hpp"
#include "arena/process/file_tracer.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

/// What the arena loads with a file, and the library that the Halite contests' kits keep beside a script.
void add_file_part(Bundle& bundle, const BotContext& context, const fs::path& file) {
    const fs::path folder = support::plain_path(file).parent_path();
    const Kind* const kind = kind_of_file(file);
    std::error_code ignored;
    Paths beside;
    if (is_behaviour_bot(file))
        beside = behaviour_files(file);
    else if (file.filename() == plug_in_file)
        beside = {folder};
    else if (kind != nullptr && kind->form == Kind::Form::jar && context.game.takes_plug_ins)
        beside = scala_libraries_in(folder);
    else if (kind != nullptr && context.containment.sandboxed() &&
             fs::is_directory(fs::symlink_status(folder / "hlt", ignored)))
        beside = {folder / "hlt"};
    bundle.parts.push_back(support::plain_path(file));
    for (const fs::path& part : beside) {
        if (support::plain_path(part) == support::plain_path(file)) continue;
        // A link that the user names is followed. One that came with the bot is not.
        if (part != folder) context.containment.refuse_link_out(part);
        bundle.parts.push_back(support::plain_path(part));
    }
}

void take_program(Bundle& bundle, const BotContext& context, const fs::path& path, BotToml::Use toml) {
    bundle.program = path;
    if (std::error_code ignored; !fs::is_directory(path, ignored)) {
        if (path.filename() == BotToml::file_name) throw BadInput("{} describes a bot; name its folder", path.string());
        bundle.root = support::plain_path(path).parent_path();
        return add_file_part(bundle, context, path);
    }
    bundle.root = support::plain_path(path);
    if (toml == BotToml::Use::read) bundle.stated = BotToml::of_folder(path, context.containment.sandboxed());
    bundle.parts = bundle.stated.files.value_or(Paths{bundle.root});
}

void take_command(Bundle& bundle, const BotContext& context, BotToml::Use toml) {
    const std::string& text = bundle.argument.bot;
    const ShellCommand command(text, bundle.from);
    std::error_code ignored;
    if (!command.program.empty() && !fs::exists(command.program, ignored)) {
        if (std::ranges::count(context.game.bundled, support::lower_case(text), &bots::Bundled::name) > 0)
            throw BadInput("no such file or command: {0}. The bundled bot is written @{0}", text);
        const std::string word = support::shell_words(text)[0];
        throw BadInput("no such file, folder or command: {}",
                       word == text ? word : word + " (in " + support::excerpt(text, 100) + ")");
    }
    bundle.root = command.entered.empty() ? support::plain_path(bundle.from) : command.entered;
    if (!command.program.empty()) take_program(bundle, context, command.program, toml);
    bundle.program_arguments = command.rest;
    for (const fs::path& path : command.named) {
        if (path == support::plain_path(command.program) && !command.program.empty()) continue;
        if (fs::is_directory(path, ignored))
            bundle.parts.push_back(path);
        else
            add_file_part(bundle, context, path);
    }
}

} // namespace

Bundle find_bundle(const BotContext& context, const std::string& argument, const fs::path& from, BotToml::Use toml) {
    Bundle bundle{.argument = ParamArgument(argument), .from = from};
    const std::string& bot = bundle.argument.bot;
    const bool has_agents = context.game.python.has_value();
    std::error_code ignored;
    if (bot.starts_with('@')) {
        bundle.form = Bundle::Form::bundled;
        find_bundled(context.game, bot);
    } else if (is_archive(from / bot)) {
        bundle.form = Bundle::Form::folder;
        bundle.is_unpacked = true;
        take_program(bundle, context, bot_folder_in(unpacked_in_cache(from / bot, context.containment), has_agents),
                     toml);
    } else if (const fs::file_status status = bot.empty() ? fs::file_status() : fs::status(from / bot, ignored);
               fs::is_directory(status) || fs::is_regular_file(status)) {
        bundle.form = fs::is_directory(status) ? Bundle::Form::folder : Bundle::Form::file;
        take_program(bundle, context, fs::is_directory(status) ? bot_folder_in(from / bot, has_agents) : from / bot,
                     toml);
    } else {
        take_command(bundle, context, toml);
    }
    return bundle;
}

bool Bundle::leaves_out(const fs::path& path, const BotContext& context) const {
    if (is_litter(path) || std::ranges::count(context.outputs, path) > 0) return true;
    // The arena builds a project itself, so what the author's builds have left is of no use.
    const auto has = [&](const char* name) {
        std::error_code ignored;
        return fs::exists(root / name, ignored);
    };
    return is_build_output(path, root) && (has("CMakeLists.txt") || has("Cargo.toml")) && !has("run") &&
           !fs::is_regular_file(root / "build") && !stated.command && fs::is_directory(program);
}

FileList Bundle::list(const BotContext& context) const {
    return list_files(parts, [&](const fs::path& path) { return leaves_out(path, context); });
}

bool Bundle::is_traceable() const { return stated.trace && FileTracer::is_available(); }

void Bundle::require_known(const BotContext& context) const {
    if (form == Form::bundled || is_traceable() || context.containment.sandboxed() || fs::is_directory(program) ||
        is_behaviour_bot(program))
        return;
    throw BadInput("this machine does not let the arena see which files {} opens. Name a folder as the bot; a {} in "
                   "it can state the command and the files",
                   argument.bot, BotToml::file_name);
}

Installations Bundle::installations(const BotContext& context) const {
    Paths installed = stated.installed;
    if (const auto& python = context.game.python)
        installed.insert(installed.end(), python->installation.begin(), python->installation.end());
    if (!context.scala_library.empty()) installed.push_back(support::plain_path(context.scala_library));
    return {root, installed};
}

std::shared_ptr<FilesRead> Bundle::new_file_list(const BotContext& context, const fs::path& base,
                                                 const fs::path& near) const {
    const std::shared_ptr<const Installations> installed(new Installations(installations(context)));
    Paths outputs = context.outputs;
    std::erase_if(outputs,
                  [&](const fs::path& output) { return support::lies_within(root, output); }); // As with `--log-dir .`
    const auto counts = [installed, outputs](const fs::path& path) {
        return !installed->hold(path) && std::ranges::none_of(outputs, [&](const fs::path& output) {
            return support::lies_within(support::plain_path(path), output);
        });
    };
    return std::make_shared<FilesRead>(
        FilesRead::Options{base, near, context.written ? context.written : std::make_shared<WrittenPaths>(), counts});
}

bots::Bundled find_bundled(const bots::GameBots& game, const std::string& argument) {
    if (is_human(argument)) refuse_human();
    std::vector<std::string> names;
    for (const bots::Bundled& bot : game.bundled) {
        names.push_back(fmt::format("@{}", bot.name));
        if (support::equal_ignoring_case(names.back(), argument)) return bot;
    }
    throw BadInput("{}", support::unknown_name(fmt::format("{} bot", game.game), argument, names));
}

bool is_human(std::string_view argument) { return support::equal_ignoring_case(argument, "@human"); }

void refuse_human() { throw BadInput("@human is a person at the keyboard, and plays only in 'arena play'"); }

} // namespace arena
