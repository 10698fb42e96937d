#include "tui/home/catalog.hpp"

#include "support/shell.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::home {

std::string subject_of(const Choice& choice) {
    return fmt::format("{}{}{}{}", static_cast<int>(choice.section), choice.game, '\0',
                       choice.item != nullptr ? '=' + choice.item->argument : "");
}

Choice choice_of(std::string_view subject, const Catalog& catalog) {
    Choice choice{.section = static_cast<Section>(subject[0] - '0')};
    subject.remove_prefix(1);
    choice.game = support::take_until(subject, '\0');
    if (subject.empty()) return choice;
    const std::vector<Item>& items = catalog.items[choice.section];
    const auto item = std::ranges::find(items, subject.substr(1), &Item::argument);
    if (item != items.end()) choice.item = &*item;
    return choice;
}

std::string path_argument(const std::string& path) {
    // `a=b c` sets a parameter, `a:b` is a league's bot, and CLI11 reads `[a,b]` and `++` in ways of its own.
    const bool is_ambiguous = path.find_first_of("-@[+ ") == 0 || path.find_first_of("=:") != std::string::npos;
    return is_ambiguous && !path.starts_with('/') && !path.starts_with("./") ? "./" + path : path;
}

std::string command_text(const std::vector<std::string>& command) {
    std::string text;
    for (const std::string& word : command) text += (text.empty() ? "" : " ") + support::shell_quoted(word);
    return text;
}

} // namespace tui::home
