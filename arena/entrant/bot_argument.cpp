#include "arena/entrant/bot_argument.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_file.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr std::chrono::minutes max_build_time{10};
constexpr std::size_t build_lines_shown = 20;

Launch prepare_bundled(const bots::GameBots& game, const std::string& argument) {
    const bots::Bundled bot = find_bundled(game, argument);
    const auto* command = std::get_if<bots::Bundled::Command>(&bot.program);
    if (!command) return launch_self({"bot", std::string(game.game), std::string(bot.name)});
    if (!support::is_program(command->front()))
        throw BadInput("{} needs {}, which is not installed", argument, command->front());
    return {*command};
}

Launch prepare_file(const BotContext& context, const fs::path& file) {
    if (is_behaviour_bot(file)) return prepare_behaviours(context.game, file);
    if (!support::equal_ignoring_case(file.extension().string(), ".jar"))
        return {.command = command_for_file(file), .reads = {file}};
    if (!context.game.takes_plug_ins)
        throw BadInput("{} is taken for a Scalatron plug-in, which plays botwar and not {}. A jar that is a program is "
                       "run by a command: \"java -jar FILE\"",
                       file.string(), context.game.game);
    return prepare_plug_in(file, context.scala_library);
}

Launch prepare_folder(const BotContext& context, const fs::path& original) {
    Containment& containment = context.containment;
    const fs::path folder = containment.stand_in_for(original);
    const auto has = [&](const char* name) {
        containment.refuse_link_out(folder / name);
        std::error_code ignored;
        return fs::is_regular_file(folder / name, ignored);
    };
    if (has("build")) {
        const Completion build = containment.build({command_for_file(folder / "build"), folder}, max_build_time);
        if (!build.succeeded)
            throw BadInput("{} {}{}", (original / "build").string(), build.fate,
                           quoted_tail(build.output, build_lines_shown));
    }
    const bool has_run = has("run");
    const bool takes_plug_ins = context.game.takes_plug_ins;
    if (has(plug_in_file) && (takes_plug_ins || !has_run)) return prepare_file(context, folder / plug_in_file);
    if (!has_run)
        throw BadInput("the folder {} has no file called run{}, which would start the bot", original.string(),
                       takes_plug_ins ? fmt::format(" or {}", plug_in_file) : "");
    return {command_for_file(folder / "run"), folder};
}

[[noreturn]] void refuse_unknown_program(const bots::GameBots& game, const std::string& command,
                                         const std::string& program) {
    if (std::ranges::count(game.bundled, support::lower_case(command), &bots::Bundled::name) > 0)
        throw BadInput("no such file or command: {0}. The bundled bot is written @{0}", command);
    throw BadInput("no such file, folder or command: {}",
                   program == command ? program : program + " (in " + support::excerpt(command, 100) + ")");
}

/// The first word of a command as it is written, quotes and all.
std::string_view first_word_of(std::string_view command) {
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (c == '\\' && quote != '\'')
            ++at;
        else if (quote == 0 ? c == '\'' || c == '"' : c == quote)
            quote = quote == 0 ? c : '\0';
        else if (quote == 0 && std::string_view(" \t\n;&|<>").find(c) != std::string_view::npos)
            return command.substr(0, at);
    }
    return command;
}

bool shell_knows(const std::string& name) {
    return name.find('/') == std::string::npos &&
           (support::is_program(name) ||
            run_to_end({{"/bin/sh", "-c", "command -v -- \"$0\"", name}}, std::chrono::seconds(60)).succeeded);
}

/// A file or folder that begins a command starts as it would without arguments, unless the shell has a command of that
/// name.
Launch prepare_shell_command(const BotContext& context, const std::string& argument) {
    const std::size_t start = argument.find_first_not_of(" \t\n");
    if (start == std::string::npos) throw BadInput("a BOT argument is empty");
    const std::string_view written = first_word_of(std::string_view(argument).substr(start));
    const std::vector<std::string> words = support::shell_words(argument);
    const bool plain = !written.empty() && !words.empty() && written.find_first_of("=$`(){}*?[~#") == std::string::npos;
    const std::string rest = argument.substr(start + written.size());

    std::error_code ignored;
    Launch launch;
    std::string command = argument;
    bool program = plain && support::is_program(words[0]);
    if (plain && !shell_knows(words[0])) {
        if (!fs::exists(words[0], ignored)) refuse_unknown_program(context.game, argument, words[0]);
        launch =
            fs::is_directory(words[0], ignored) ? prepare_folder(context, words[0]) : prepare_file(context, words[0]);
        command.clear();
        for (const std::string& word : launch.command)
            command += "'" + boost::replace_all_copy(word, "'", "'\\''") + "' ";
        command += rest;
        program = true;
    }
    // With exec, the seat is the program itself: its signal and processor time are seen, and no shell holds its pipes.
    const bool simple = program && rest.find_first_of(";&|\n") == std::string::npos;
    launch.command = {"/bin/sh", "-c", simple ? "exec " + command : command};
    for (const std::string& word : words)
        if (fs::is_regular_file(word, ignored)) launch.reads.push_back(word);
    return launch;
}

Launch prepare_any(const BotContext& context, const std::string& argument) {
    std::error_code ignored;
    if (argument.starts_with('@')) return prepare_bundled(context.game, argument);
    const bool folder = fs::is_directory(argument, ignored);
    if (!folder && !fs::is_regular_file(argument, ignored)) return prepare_shell_command(context, argument);
    Launch launch = folder ? prepare_folder(context, argument) : prepare_file(context, argument);
    for (const std::string& read : launch.reads)
        if (fs::is_regular_file(read, ignored) && fs::absolute(read) != fs::absolute(argument))
            context.containment.refuse_link_out(read);
    return launch;
}

} // namespace

bots::Bundled find_bundled(const bots::GameBots& game, const std::string& argument) {
    if (is_human(argument)) refuse_human();
    std::vector<std::string> names;
    for (const bots::Bundled& bot : game.bundled) {
        names.push_back(fmt::format("@{}", bot.name));
        if (support::equal_ignoring_case(names.back(), argument)) return bot;
    }
    throw BadInput("{}", support::unknown_name(fmt::format("{} bot", game.game), argument, names));
}

Launch launch_self(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), own_binary());
    return {std::move(arguments)};
}

Launch prepare_bot(const BotContext& context, const std::string& argument) {
    return context.containment.confine(prepare_any(context, argument));
}

bool is_human(std::string_view argument) { return support::equal_ignoring_case(argument, "@human"); }

void refuse_human() { throw BadInput("@human is a person at the keyboard, and plays only in 'arena play'"); }

} // namespace arena
