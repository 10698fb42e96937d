#include "tui/home/panels.hpp"

#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace tui::home {
namespace {

struct Word {
    std::string text;
    bool is_flag = false;
};

using WordRows = std::vector<std::vector<Word>>;

/// A word is broken, or a flag parted from its value, only if it is longer than a row.
WordRows wrapped_command(const std::vector<std::string>& command, const Canvas& room) {
    WordRows rows(1);
    int used = 0;
    const auto new_row = [&] {
        rows.emplace_back();
        used = 0;
    };
    for (std::size_t index = 0; index < command.size(); ++index) {
        const std::string& word = command[index];
        const std::string quoted = support::shell_quoted(word);
        const bool has_value = word.starts_with('-') && index + 1 < command.size();
        const std::string unbroken = has_value ? command_text({word, command[index + 1]}) : quoted;
        if (used > 0 && used + room.measure(unbroken) > room.width()) new_row();
        rows.back().push_back({"", word.starts_with('-')});
        for (const char32_t glyph : support::decode_utf8(quoted)) {
            const std::string letter = support::encode_utf8({&glyph, 1});
            if (used > 0 && used + room.measure(letter) > room.width()) {
                new_row();
                rows.back().push_back({"", word.starts_with('-')});
            }
            rows.back().back().text += letter;
            used += room.measure(letter);
        }
        ++used;
    }
    return rows;
}

void draw_command(Canvas canvas, const WordRows& rows, bool is_selected) {
    for (std::size_t row = 0; row < rows.size() && canvas.height() > 0; ++row) {
        Canvas line = canvas.take_top(1);
        if (canvas.height() == 0 && row + 1 < rows.size()) line.write_right("…", {colours::faint});
        for (const auto& [text, is_flag] : rows[row])
            line.write(text, {is_flag ? colours::warning : is_selected ? colours::bright : colours::faint}).write(" ");
    }
}

} // namespace

void draw_actions(Canvas& canvas, std::span<const Action> actions, int cursor, bool has_keys,
                  std::vector<Target>& targets) {
    constexpr int frame_columns = 4;
    constexpr int other_rows = 3; // The frame, and the meaning.
    if (actions.empty()) return;
    int label_columns = 0;
    for (const Action& action : actions) label_columns = std::max(label_columns, canvas.measure(action.label) + 6);
    const Canvas room = canvas.part(0, 0, canvas.width() - frame_columns - label_columns, 1);
    std::vector<WordRows> commands;
    int rows = 0;
    for (const Action& action : actions)
        rows += static_cast<int>(commands.emplace_back(wrapped_command(action.command, room)).size());
    const bool all_fit = rows + other_rows <= canvas.height();

    Canvas inside = draw_panel(canvas.take_top(rows + other_rows), "Actions", has_keys ? "" : "→ to choose", has_keys);
    inside.take_bottom(1).write(actions[cursor].meaning, {colours::good});
    for (int index = 0; index < std::ssize(actions); ++index) {
        const bool is_selected = index == cursor;
        Canvas entry = inside.take_top(all_fit || is_selected ? static_cast<int>(commands[index].size()) : 1);
        targets.push_back({entry.area(), std::nullopt, index});
        if (is_selected && has_keys) entry.fill(' ', {.bg = colours::raised});
        entry.take_left(label_columns)
            .write(is_selected ? "▶ " : "  ", {colours::good})
            .write(std::string{actions[index].key, ' '}, strong())
            .write(actions[index].label, is_selected ? strong() : Style{});
        draw_command(entry, commands[index], is_selected);
    }
}

} // namespace tui::home
