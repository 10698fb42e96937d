#include "arena/referee/engine_command.hpp"

#include "support/shell.hpp"
#include "support/text.hpp"
#include <algorithm>

namespace arena {
namespace {

/// The quote that is open at the end of this start of a shell command, or 0.
char open_quote_after(std::string_view text) {
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && quote != '\'')
            ++at;
        else if (text[at] == quote)
            quote = 0;
        else if (quote == 0 && (text[at] == '\'' || text[at] == '"'))
            quote = text[at];
    }
    return quote;
}

/// `replacement` gets the text so far and a word, and gives nothing for one that it does not know.
template <typename Replacement>
std::string filled_in(std::string_view command, const Replacement& replacement) {
    std::string text;
    while (!command.empty()) {
        const std::size_t close = command[0] == '{' ? command.find('}') : std::string_view::npos;
        const std::optional<std::string> word = close == std::string_view::npos
                                                    ? std::nullopt
                                                    : replacement(text, std::string(command.substr(1, close - 1)));
        text += word.value_or(std::string(1, command[0]));
        command.remove_prefix(word ? close + 1 : 1);
    }
    return text;
}

} // namespace

std::string with_words_filled_in(std::string_view command,
                                 const std::map<std::string, std::string, std::less<>>& words) {
    return filled_in(command, [&](std::string_view /*before*/, const std::string& word) {
        return words.contains(word) ? std::optional(words.at(word)) : std::nullopt;
    });
}

Launch engine_for(Launch engine, const Match& match, const std::vector<std::string>& bot_paths,
                  std::map<std::string, std::string> file_paths) {
    const worlds::Setup& setup = match.setup();
    std::map<std::string, std::string> words{{"seed", std::to_string(setup.seed)},
                                             {"players", std::to_string(bot_paths.size())}};
    for (std::size_t number = 1; std::cmp_less_equal(number, match.rules().max_players); ++number) {
        const std::string& path = words[fmt::format("bot{}", number)] =
            number > bot_paths.size() ? "" : bot_paths[number - 1];
        if (path.empty()) continue;
        words["bots"] += (number > 1 ? " " : "") + path;
        words["p_bots"] += fmt::format("{}-p{} {}", number > 1 ? " " : "", number, path);
    }
    // A value that the shell could take for more than text reaches it in a variable, which the shell never runs.
    std::map<std::string, std::string> variables;
    std::map<std::string, std::string> values = std::move(file_paths);
    for (const worlds::Settings::Entry& entry : setup.settings.entries())
        values.emplace(entry.spec->name, worlds::to_string(entry.value));
    for (const auto& [word, value] : values) {
        if (support::shell_quoted(value) == value) {
            words.emplace(word, value);
        } else {
            const std::string& name = variables[word] = fmt::format("ARENA_WORD_{}", variables.size());
            engine.environment.push_back(fmt::format("{}={}", name, value));
        }
    }
    engine.command.back() = filled_in(
        engine.command.back(), [&](std::string_view before, const std::string& word) -> std::optional<std::string> {
            if (words.contains(word)) return words.at(word);
            if (!variables.contains(word)) return std::nullopt;
            const char quote = open_quote_after(before);
            const std::string value = "${" + variables.at(word) + '}';
            return quote == '"' ? value : quote == '\'' ? "'\"" + value + "\"'" : '"' + value + '"';
        });
    engine.command = support::without_needless_shell(std::move(engine.command));
    return engine;
}

} // namespace arena
