#include "tui/standings/board.hpp"

#include "tui/standings/table_panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::standings {

int Board::chosen_row() const {
    const std::vector<Row>& rows = facts_.table->rows;
    const auto row = std::ranges::find(rows, chosen_.empty() ? facts_.table->newest : chosen_, &Row::name);
    return row == rows.end() ? 0 : static_cast<int>(row - rows.begin());
}

Colour Board::colour_of_name(const std::string& name) const {
    const auto row = std::ranges::find(facts_.table->rows, name, &Row::name);
    return row == facts_.table->rows.end() ? colours::ink : player_colour(row->colour);
}

void Board::press(Key key) {
    constexpr int page = 10;
    if (key == 'q' || key == 'Q') controls_.quit = true;
    const std::vector<Row>& rows = facts_.table->rows;
    if (rows.empty()) return;
    const auto choose = [&](std::int64_t row) {
        chosen_ = rows[std::clamp<std::int64_t>(row, 0, std::ssize(rows) - 1)].name;
    };
    switch (key) {
    case 'k':
    case keys::up: return choose(chosen_row() - 1);
    case 'j':
    case keys::down: return choose(chosen_row() + 1);
    case keys::page_up: return choose(chosen_row() - page);
    case keys::page_down: return choose(chosen_row() + page);
    case keys::home: return choose(0);
    case keys::end: return choose(std::ssize(rows));
    case 'n': return chosen_.clear();
    case 'l':
    case keys::enter:
        controls_.answer = rows[chosen_row()].name;
        controls_.answers += facts_.opens_losses ? 1 : 0;
        return;
    default: return;
    }
}

void Board::draw(Canvas canvas) {
    Canvas title = canvas.take_top(1);
    title.fill(' ', {.bg = colours::raised});
    title.write_right(facts_.pace + ' ', {colours::good}).write_right("  ");
    title.write_right(facts_.count, strong()).write_right("  ");
    title.write(" ").write(facts_.title, strong());
    if (facts_.wanted) draw_bar(canvas.take_top(1), facts_.played, *facts_.wanted, colours::good);
    draw_keys(canvas.take_bottom(1));

    canvas = canvas.part(1, 0, canvas.width() - 2, canvas.height());
    if (canvas.height() >= 14) {
        const auto lines = static_cast<int>(std::max({facts_.under_way.size(), facts_.notes.size(), std::size_t{2}}));
        Canvas strip = canvas.take_bottom(1 + std::min(lines, canvas.height() / 7));
        draw_under_way(strip.take_left(strip.width() * 2 / 5));
        strip.take_left(2);
        draw_notes(strip);
        if (canvas.height() > 24) canvas.take_bottom(1);
    }
    if (facts_.own_panel)
        facts_.own_panel(canvas);
    else
        draw_table(canvas, *facts_.table, chosen_row());
}

void Board::draw_under_way(Canvas canvas) const {
    draw_heading(canvas.take_top(1), "Under way", strong(colours::ink), fmt::to_string(facts_.under_way.size()));
    for (const Facts::Match& match : facts_.under_way) {
        Canvas line = canvas.take_top(1);
        line.write_right(fmt::format(" {:.0f} s", match.seconds), {colours::faint});
        for (const std::string& name : match.names)
            line.write(&name == match.names.data() ? "" : " v ", {colours::faint}).write(name, {colour_of_name(name)});
    }
}

void Board::draw_notes(Canvas canvas) const {
    draw_heading(canvas.take_top(1), "Faults and news");
    if (facts_.notes.empty()) canvas.write("None so far", {colours::faint});
    for (const auto& [name, text] : facts_.notes)
        canvas.take_top(1)
            .write(name.empty() ? "" : name + ' ', {colour_of_name(name)})
            .write(text, {name.empty() ? colours::ink : colours::danger});
}

void Board::draw_keys(Canvas line) const {
    line.fill(' ', {.bg = colours::raised});
    if (!controls_.keyboard) return;
    const auto hint = [&](std::string_view key, std::string_view meaning) {
        line.write(" ").write(key, strong()).write(" ").write(meaning, {colours::faint}).write(" ");
    };
    line.write_right(facts_.reply + ' ', {colours::warning});
    hint("q", "stop");
    if (facts_.own_panel) return;
    hint("↑↓", "choose a bot");
    if (!facts_.opens_losses) return;
    hint("enter", "watch its latest loss");
    hint("n", "newest bot");
}

} // namespace tui::standings
