#include "arena/entrant/shell_command.hpp"

#include "arena/entrant/kinds.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/sandbox/bubblewrap.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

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

bool is_shell_builtin(const std::string& name) {
    return run_to_end({{"/bin/sh", "-c", "command -v -- \"$0\"", name}}, std::chrono::seconds(60)).succeeded;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

void add_named(ShellCommand& command, const std::string& text, const fs::path& from) {
    std::string before;
    for (const std::string& word : support::shell_words(text)) {
        if (before == "-c" && word != text) add_named(command, word, from);
        const bool enters = is_one_of(before, {"cd", "pushd", "-C", "--chdir"});
        // Any other folder may be a rival's, as in `--opponent bob`.
        const bool searches = is_one_of(before, {"-cp", "-classpath", "--class-path", "-I", "-m"}) ||
                              is_interpreter(fs::path(before).filename().string()) || word.starts_with("-I") ||
                              word.find("LIB=") != std::string::npos ||
                              (word.find("PATH=") != std::string::npos && !word.starts_with("PATH="));
        std::vector<std::string_view> pieces =
            support::split(std::string_view(word).substr(word.starts_with("-I") ? 2 : word.find('=') + 1), ':');
        pieces.emplace_back(word);
        for (std::string_view piece : pieces) {
            if (piece.starts_with("$PWD/")) piece.remove_prefix(5);
            if (piece.ends_with('*')) piece.remove_suffix(1);
            const fs::path path = support::plain_path((command.entered.empty() ? from : command.entered) / piece);
            std::error_code ignored;
            if (is_system_path(path) || support::lies_within(support::plain_path(from), path) ||
                support::lies_within("/tmp", path) ||
                !(fs::is_regular_file(path, ignored) || ((enters || searches) && fs::is_directory(path, ignored))))
                continue;
            if (std::ranges::count(command.named, path) == 0) command.named.push_back(path);
            if (enters && fs::is_directory(path, ignored)) {
                command.entered = path;
                break;
            }
        }
        before = word;
    }
}

} // namespace

ShellCommand::ShellCommand(const std::string& text, const fs::path& from) {
    const std::size_t start = text.find_first_not_of(" \t\n");
    if (start == std::string::npos) throw support::BadInput("a BOT argument is empty");
    const std::string_view written = first_word_of(std::string_view(text).substr(start));
    const std::vector<std::string> words = support::shell_words(text);
    rest = text.substr(start + written.size());
    if (!written.empty() && !words.empty() && written.find_first_of("=$`(){}*?[~#") == std::string::npos) {
        const bool is_path = words[0].find('/') != std::string::npos;
        const bool is_on_path = !is_path && support::is_program(words[0]);
        if (is_path || (!is_on_path && !is_shell_builtin(words[0]))) program = from / words[0];
        is_simple = (is_on_path || !program.empty()) && rest.find_first_of(";&|\n") == std::string::npos;
    }
    add_named(*this, text, from);
}

} // namespace arena
