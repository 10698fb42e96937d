#include "arena/entrant/frozen_bot.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_argument.hpp"
#include "arena/entrant/param_argument.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/entrant/program.hpp"
#include "arena/entrant/program_files.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/copy_tree.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "support/working_folder.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// Such as /opt/python/bin/python3, which is the machine's and would not work as a copy.
bool is_installed_tool(const fs::path& path, const std::vector<std::string>& words) {
    return path == support::find_program(words[0]) && path.is_absolute() &&
           (words[0].find('/') == std::string::npos || (words.size() > 1 && path.parent_path().filename() == "bin"));
}

/// The words of a command, and their parts, as in `--weights=a.bin` and `-cp lib:classes`.
Paths paths_named_in(const std::vector<std::string>& words) {
    Paths paths;
    fs::path entered;
    for (auto word = words.begin(); word != words.end(); ++word) {
        paths.insert(entered / *word);
        for (const std::string_view part : support::split(std::string_view(*word).substr(word->find('=') + 1), ':'))
            paths.insert(entered / part);
        if (word != words.begin() && *std::prev(word) == "cd") entered /= *word;
    }
    return paths;
}

} // namespace

std::string FrozenBot::command(const fs::path& copy) const {
    ParamArgument whole(argument);
    if (whole.bot.starts_with('@')) return argument;
    const fs::path start = (copy / folder / "").lexically_normal().parent_path();
    std::error_code ignored;
    whole.bot = fs::exists(start / whole.bot, ignored)
                    ? (start / whole.bot).lexically_normal().string()
                    : fmt::format("cd {} && {}", support::sh_quoted(start.string()), whole.bot);
    return whole.text();
}

Entrant FrozenBot::prepare(BotContext context, const fs::path& copy) const {
    Entrant entrant{.command = command(copy)};
    fs::create_directories(copy /
                           folder); // That of a bot with no files is empty, and may not survive Git or a zip file.
    const support::WorkingFolder in_the_copy(copy / folder);
    context.is_built = true;
    entrant.launch = prepare_bot(context, argument);
    entrant.launch.folder = fs::current_path() / entrant.launch.folder;
    entrant.program = std::make_shared<const Program>(context.game, argument);
    return entrant;
}

OriginalBot::OriginalBot(const BotContext& context, const std::string& given, std::string marker)
    : files_({!context.containment.sandboxed(), std::move(marker)}) {
    ParamArgument values(given);
    const std::string argument = argument_ = std::exchange(values.bot, {});
    values_ = values.text();
    if (argument.starts_with('@')) {
        argument_ = fmt::format("@{}", find_bundled(context.game, argument).name);
        fingerprint_ = Program(context.game, argument_).fingerprint();
        if (!values_.empty())
            fingerprint_ = fmt::format("{:016x}", worlds::Hash().add_text(values_ + fingerprint_).value());
        return;
    }
    std::error_code ignored;
    const bool is_file = fs::is_regular_file(argument, ignored);
    const bool is_folder =
        fs::is_directory(argument, ignored) || (is_file && fs::path(argument).filename() == plug_in_file);
    if (is_folder)
        take_folder(is_file ? plain_path(argument).parent_path() : plain_path(argument),
                    context.containment.sandboxed());
    else if (is_file)
        take_file(plain_path(argument), context.containment.sandboxed());
    else
        take_command(argument);
    worlds::Hash hash;
    files_.add_to(hash.add_text(is_folder ? values_ : values_ + argument_),
                  is_folder ? plain_path(origin_ / argument_) : origin_);
    fingerprint_ = fmt::format("{:016x}", hash.value());
}

void OriginalBot::take_folder(const fs::path& folder, bool sandboxed) {
    origin_ = folder.parent_path();
    argument_ = "./" + folder.filename().string();
    // Where the arena does the building, what the author has built is of no use.
    files_.add_folder(folder, fs::exists(folder / "run") || fs::exists(folder / plug_in_file));
    if (!sandboxed)
        for (const fs::path& file : files_of_file(folder / "run")) files_.add_file(file);
}

void OriginalBot::take_file(const fs::path& file, bool sandboxed) {
    origin_ = file.parent_path();
    argument_ = "./" + file.filename().string();
    files_.add_file(file);
    const std::optional<fs::path> library = kit_library_of(file);
    if (library && !(sandboxed && fs::is_symlink(*library))) files_.add_folder(*library);
    if (has_extension(file, ".jar "))
        for (const fs::path& other : fs::directory_iterator(origin_))
            if (other.filename().string().starts_with("scala-library")) files_.add_file(other);
    for (const fs::path& module : files_of_argument(file)) {
        // A sandbox shows no more of a script than its library, and follows no link that came with a bot.
        if (sandboxed && !is_behaviour_bot(file)) break;
        if (!sandboxed || !fs::is_symlink(module)) files_.add_file(module);
        if (sandboxed || !is_source(module)) continue;
        // Data that it opens by name, such as weights.
        for_each_line(module, [&](const std::vector<std::string>& names) {
            for (const fs::path name : names)
                if (name.is_relative() && name.has_extension() && !has_extension(name, ".log "))
                    files_.add_file(origin_ / name);
        });
    }
}

void OriginalBot::take_command(const std::string& command) {
    const std::vector<std::string> words = support::shell_words(command);
    if (words.empty()) throw support::BadInput("a BOT argument is empty");
    const Paths named = paths_named_in(words);
    Paths paths = files_of_command(command);
    paths.merge(paths_of_command(command).own);
    paths.insert(named.begin(), named.end());
    const auto is_foreign = [&](const fs::path& path) {
        std::error_code ignored;
        return path.empty() || !fs::exists(path, ignored) || is_system_path(plain_path(path)) ||
               is_installed_tool(path, words) || lies_within(origin_, plain_path(path)) ||
               lies_within("/tmp", plain_path(path));
    };
    std::erase_if(paths, is_foreign);
    for (const fs::path& path : paths) {
        const auto holds_it = [&](const fs::path& word) {
            return word.is_absolute() && paths.contains(word) && lies_within(path, plain_path(word));
        };
        const bool from_variable = path.is_absolute() && command.find_first_of("$~") != std::string::npos;
        if (from_variable && std::ranges::none_of(named, holds_it))
            throw support::BadInput(
                "a variable or ~ in the command leads to {}, so a copy would not be played. Write the path out",
                path.string());
        if (fs::is_directory(path))
            files_.add_folder(path);
        else
            files_.add_file(path);
    }
    // The longest first, since one path may begin another.
    for (const fs::path& path : std::vector(named.rbegin(), named.rend()))
        if (path.is_absolute() && paths.contains(path))
            boost::replace_all(argument_, path.string(), "./" + plain_path(path).lexically_relative(origin_).string());
}

FrozenBot OriginalBot::freeze(const BotContext& context, const fs::path& copy) const {
    // It is built in one place and played in another, so that a build which cannot be moved fails at once.
    const fs::path site = fs::absolute(copy).concat(".building");
    FrozenBot frozen{files_.copy_into(site, origin_), values_ + argument_};
    {
        const support::WorkingFolder at_the_site(site / frozen.folder);
        prepare_bot(context, argument_);
        const std::vector<std::string> words = support::shell_words(argument_);
        std::error_code ignored;
        const fs::path bot = fs::is_directory(argument_, ignored) ? argument_ : words[0];
        if (context.containment.sandboxed() && fs::is_regular_file(bot / "build", ignored)) {
            const fs::path folder = fs::canonical(bot);
            if (!lies_within(folder, fs::canonical(site)))
                throw support::BadInput("{} leads out of the league's copy. Name the folder by a relative path",
                                        bot.string());
            const fs::path built = context.containment.stand_in_for(folder);
            fs::remove_all(folder);
            copy_tree(built, folder);
        }
    }
    fs::rename(site, copy);
    return frozen;
}

} // namespace arena
