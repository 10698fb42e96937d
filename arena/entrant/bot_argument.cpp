#include "arena/entrant/bot_argument.hpp"

#include "arena/entrant/bot_paths.hpp"
#include "arena/entrant/param_argument.hpp"
#include "arena/entrant/program_files.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

Launch prepare_bundled(const bots::GameBots& game, const std::string& argument) {
    const bots::Bundled bot = find_bundled(game, argument);
    const auto* command = std::get_if<bots::Bundled::Command>(&bot.program);
    if (!command) return launch_self({"bot", std::string(game.game), std::string(bot.name)});
    if (!support::is_program(command->front()))
        throw BadInput("{} needs {}, which is not installed", argument, command->front());
    return {*command};
}

/// A link that the user names is followed. One that came with the bot is not.
Launch prepare_path(const BotContext& context, const std::string& path) {
    std::error_code ignored;
    Launch launch = fs::is_directory(path, ignored) ? prepare_folder(context, path) : prepare_file(context, path);
    for (const std::string& read : launch.reads)
        if (fs::is_regular_file(read, ignored) && fs::absolute(read) != fs::absolute(path))
            context.containment.refuse_link_out(read);
    return launch;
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
        launch = prepare_path(context, words[0]);
        command.clear();
        for (const std::string& word : launch.command) command += support::sh_quoted(word) + ' ';
        command += rest;
        program = true;
    }
    // With exec, the seat is the program itself: its signal and processor time are seen, and no shell holds its pipes.
    const bool simple = program && rest.find_first_of(";&|\n") == std::string::npos;
    launch.command = {"/bin/sh", "-c", simple ? "exec " + command : command};
    if (!context.containment.sandboxed()) return launch;
    const CommandPaths named = paths_of_command(argument);
    if (launch.home.empty()) launch.home = named.entered;
    for (const std::string& word : words)
        if (fs::is_regular_file(word, ignored)) add_script(launch, word);
    launch.reads.insert(launch.reads.end(), named.own.begin(), named.own.end());
    launch.may_need.insert(launch.may_need.end(), named.shared.begin(), named.shared.end());
    return launch;
}

Launch prepare_any(const BotContext& context, const std::string& argument) {
    std::error_code ignored;
    if (argument.starts_with('@')) return prepare_bundled(context.game, argument);
    const bool is_path = fs::is_directory(argument, ignored) || fs::is_regular_file(argument, ignored);
    return is_path ? prepare_path(context, argument) : prepare_shell_command(context, argument);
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
    const ParamArgument given(argument);
    if (const auto declared = given.values.empty() ? std::nullopt : declared_params_of(context.game, given.bot))
        for (const auto& [name, value] : given.values) find_declared(*declared, name, given.bot);
    return given.applied_to(context.containment.confine(prepare_any(context, given.bot)));
}

bool is_human(std::string_view argument) { return support::equal_ignoring_case(argument, "@human"); }

void refuse_human() { throw BadInput("@human is a person at the keyboard, and plays only in 'arena play'"); }

} // namespace arena
