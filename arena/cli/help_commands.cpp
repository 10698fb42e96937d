// The commands that tell of the others: `arena help` and `arena completion`.

#include "arena/cli/help.hpp"
#include "arena/cli/shared_flags.hpp"
#include "support/output.hpp"

#include <fmt/ranges.h>

namespace arena {
namespace {

struct HelpOptions {
    const CLI::App* app = nullptr;
    std::vector<std::string> command;
};

struct CompletionOptions {
    std::string shell;
};

constexpr std::pair<std::string_view, std::string_view> completion_scripts[]{
#include "completion_scripts.inc"
};

std::vector<std::string> shells_with_completion() {
    std::vector<std::string> shells;
    for (const auto& [shell, script] : completion_scripts) shells.emplace_back(shell);
    return shells;
}

ExitStatus run_help(const HelpOptions& options) {
    const CLI::App* command = options.app;
    std::string path = command->get_name();
    for (const std::string& word : options.command) {
        std::vector<std::string> names;
        for (const CLI::App* below : command->get_subcommands({}))
            if (!below->get_group().empty()) names.push_back(below->get_name());
        if (names.empty()) break; // As `arena play 8d --help` does.
        command = command->get_subcommand(support::name_among("command", word, names));
        path += ' ' + command->get_name();
    }
    support::print(command->get_formatter()->make_help(command, path, CLI::AppFormatMode::Normal));
    return ExitStatus::done;
}

ExitStatus run_completion(const CompletionOptions& options) {
    const std::string named = support::name_among("shell", options.shell, shells_with_completion());
    for (const auto& [shell, script] : completion_scripts)
        if (shell == named) support::print(script);
    return ExitStatus::done;
}

} // namespace

void add_help_commands(CLI::App& app, Action& action) {
    auto [completion, completion_options] =
        add_command(app, action, "completion", "Print the script that lets Tab complete commands", help::completion,
                    run_completion);
    add_text(completion, "SHELL", "", completion_options.shell, "bash, zsh or fish")
        ->required()
        ->option_text(fmt::to_string(fmt::join(shells_with_completion(), " ")));

    auto [command, options] =
        add_command(app, action, "help", "Show a command's flags and examples", help::help, run_help);
    options.app = &app;
    command.add_option("COMMAND", options.command, "Such as play, or league run")->type_name("");
}

} // namespace arena
