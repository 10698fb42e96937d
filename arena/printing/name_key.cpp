#include "arena/printing/name_key.hpp"

#include "support/shell.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

namespace arena {
namespace {

std::string_view without_number(std::string_view name) {
    const std::size_t dash = name.rfind('-');
    return dash != std::string_view::npos && support::parse_number<unsigned>(name.substr(dash + 1))
               ? name.substr(0, dash)
               : name;
}

} // namespace

std::string key_to_names(const std::vector<NamedCommand>& bots) {
    constexpr std::size_t max_command_bytes = 500;
    std::map<std::string_view, int> uses;
    for (const NamedCommand& bot : bots) ++uses[without_number(bot.name)];
    std::vector<support::TableRow> rows;
    for (const auto& [name, command] : bots) {
        const std::string_view stem = without_number(name);
        const bool numbered = uses[stem] > 1 && std::ranges::count(bots, stem, &NamedCommand::name) > 0;
        const std::vector<std::string> words = support::shell_words(command);
        const bool first_word = words.size() > 1 && std::filesystem::path(words[0]).filename() == stem;
        if (!command.empty() && (numbered || first_word))
            rows.push_back({name, "is " + support::excerpt(command, max_command_bytes)});
    }
    return rows.empty() ? "" : '\n' + support::format_table("<<", std::move(rows));
}

} // namespace arena
