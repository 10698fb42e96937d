#include "tui/standings/case_panel.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::standings {

void draw_cases(Canvas canvas, const Table& table, int chosen) {
    draw_heading(canvas.take_top(1), "Cases", strong(colours::ink), "worst first for " + table.rows[chosen].name);
    std::vector<const Case*> cases;
    for (const Case& each : table.cases) cases.push_back(&each);
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(cases), std::max(canvas.height() - 1, 0));
    std::ranges::partial_sort(cases, cases.begin() + shown, {},
                              [&](const Case* each) { return std::pair(each->cells[chosen].order, each); });
    cases.resize(shown);

    int name_columns = 4;
    int score_columns = 6;
    for (const Case* each : cases) {
        name_columns = std::max(name_columns, std::min(canvas.measure(each->name), 16));
        for (const Case::Cell& cell : each->cells) score_columns = std::max(score_columns, canvas.measure(cell.score));
    }
    const int cell_columns = score_columns + 9;
    const int count = static_cast<int>(table.rows.size());
    const int columns = std::clamp((canvas.width() - name_columns) / cell_columns, 1, count);
    const int first = scroll_to(chosen, columns, count);
    Canvas head = canvas.take_top(1);
    head.take_left(name_columns);
    for (int column = first; column < first + columns; ++column) {
        const Row& row = table.rows[column];
        head.take_left(2);
        Canvas cell = head.take_left(cell_columns - 2);
        draw_name(cell.take_right(std::min(cell.measure(row.name), cell.width())), row.name,
                  {.fg = player_colour(row.colour), .bold = column == chosen});
    }
    for (const Case* each : cases) {
        Canvas line = canvas.take_top(1);
        draw_name(line.take_left(name_columns), each->name, {colours::faint});
        for (int column = first; column < first + columns; ++column) {
            const Case::Cell& cell = each->cells[column];
            const Colour ink = cell.failed ? colours::danger : cell.is_best ? colours::good : colours::ink;
            line.take_left(cell_columns)
                .write_right(fmt::format(" {:>6}", cell.relative), {.fg = ink, .bold = cell.is_best})
                .write_right(cell.score, {cell.failed ? ink : colours::faint});
        }
    }
}

} // namespace tui::standings
