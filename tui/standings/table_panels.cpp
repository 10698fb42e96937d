#include "tui/standings/table_panels.hpp"

#include "support/text.hpp"
#include "tui/standings/case_panel.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace tui::standings {
namespace {

Colour colour_of(const Row& row) { return row.retired ? colours::faint : player_colour(row.colour); }

int digits_of(std::int64_t number) { return static_cast<int>(fmt::formatted_size("{}", number)); }

int name_width(const Canvas& canvas, const Table& table, int most) {
    int width = 3;
    for (const Row& row : table.rows) width = std::max(width, canvas.measure(row.name));
    return std::min(width, most);
}

void draw_interval(const Canvas& line, const Row& row, double low, double high) {
    const auto column = [&](double value) {
        return static_cast<int>(std::lround(std::clamp((value - low) / (high - low), 0.0, 1.0) * (line.width() - 1)));
    };
    if (low < 0 && high > 0) line.put(column(0), 0, U'│', {colours::rule});
    if (!row.figure) return;
    const int left = column(row.low);
    const int right = column(row.high);
    line.part(left, 0, right - left + 1, 1).fill(U'━', {row.retired ? colours::rule : player_shade(row.colour)});
    line.put(column(*row.figure), 0, U'█', {colour_of(row)});
}

void draw_ratings(Canvas canvas, const Table& table, int chosen) {
    const int count = static_cast<int>(table.rows.size());
    const int shown = std::min(count, canvas.height() - 1);
    const int first = scroll_to(chosen, shown, count);
    const int names = name_width(canvas, table, std::max(canvas.width() / 5, 12));
    std::vector<std::size_t> widths;
    for (const std::string& heading : table.headings) widths.push_back(heading.size());
    std::size_t figure = std::max<std::size_t>(table.figure_name.size(), 5);
    std::size_t error = 5;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const Row& row : table.rows) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], row.counts[column].size());
        figure = std::max(figure, row.figure_text.size());
        error = std::max(error, row.interval.size());
        if (!row.figure) continue;
        low = std::min(low, row.low - 0.01);
        high = std::max(high, row.high + 0.01);
    }
    const auto counts = [&](const std::vector<std::string>& texts) {
        std::string text;
        for (std::size_t column = 0; column < widths.size(); ++column)
            text += fmt::format("{:>{}}", texts[column], widths[column] + 2);
        return text + ' ';
    };

    Canvas head = canvas.take_top(1);
    head.write(fmt::format(" {:>{}} {:{}}  ", "#", digits_of(count), "BOT", names) + counts(table.headings) +
                   fmt::format("{:>{}} {:{}} ", support::upper_case(table.figure_name), figure + 1, "", error),
               strong(colours::faint));
    const bool shows_next = (table.bots_meet || !table.cases.empty()) && head.width() >= 20;
    if (shows_next) head.write(">NEXT ", strong(colours::faint));
    if (shown < count) head.write_right(fmt::format("{}-{} of {}", first + 1, first + shown, count), {colours::faint});
    if (head.width() > 12) head.write("95% INTERVAL", strong(colours::faint));
    for (int place = first; place < first + shown; ++place) {
        const Row& row = table.rows[place];
        const Colour ink = row.retired ? colours::faint : colours::ink;
        Canvas line = canvas.take_top(1);
        if (place == chosen) line.fill(' ', {.bg = colours::raised});
        line.write(place == chosen ? "▶" : " ", {colour_of(row)});
        line.write(fmt::format("{:>{}} ", row.retired ? "" : fmt::to_string(place + 1), digits_of(count)),
                   {colours::faint});
        draw_name(line.take_left(names), row.name, {.fg = colour_of(row), .bold = place == chosen});
        line.write(row.retired ? " †" : row.has_faults ? " !" : "  ", strong(row.retired ? ink : colours::danger));
        line.write(counts(row.counts), {ink});
        line.write(fmt::format("{:>{}} ", row.figure_text, figure + 1), strong(row.retired ? ink : colours::bright));
        line.write(fmt::format("{:{}} ", row.interval, error), {colours::faint});
        if (shows_next) line.write(fmt::format("{:>5} ", row.over_next), {colours::faint});
        if (line.width() >= 5) draw_interval(line, row, low, high);
    }
}

/// Blue and orange, which most eyes tell apart. The number says the same.
Style style_of_rate(float rate) {
    constexpr std::array<std::uint8_t, 5> grounds{130, 94, 238, 24, 26};
    const auto step = std::min(static_cast<std::size_t>(rate * grounds.size()), grounds.size() - 1);
    const Hue hue = step < 2 ? Hue::yellow : step > 2 ? Hue::cyan : Hue::white;
    return {.fg = {colours::bright.xterm, hue}, .bg = Colour{grounds[step], Hue::black}};
}

void draw_details(Canvas canvas, const Table& table, int chosen) {
    constexpr int columns_of_a_detail = 8;
    const auto write_details = [](Canvas& line, const std::vector<std::string>& texts, Style style) {
        for (const std::string& text : std::views::reverse(texts))
            line.write_right(fmt::format(" {:>{}}", text, columns_of_a_detail - 1), style);
    };
    draw_heading(canvas.take_top(1), "Scores and times");
    Canvas head = canvas.take_top(1);
    write_details(head, table.detail_headings, strong(colours::faint));
    for (const Row& row : table.rows) {
        Canvas line = canvas.take_top(1);
        write_details(line, row.details, {});
        draw_name(line, row.name, {.fg = colour_of(row), .bold = &row == &table.rows[chosen]});
    }
}

/// The cells grow where there is room for all. Where there is not, it shows the chosen bot's neighbours.
void draw_matrix(Canvas& room, Frames frames, const Table& table, int chosen) {
    const int count = static_cast<int>(table.rows.size());
    const int names = name_width(room, table, room.width() / 9);
    const int margin = digits_of(count) + 2 + names;
    const int border = frames.shown() ? 4 : 0;
    const int width = room.width() * 3 / 5 - margin - border;
    const int height = room.height() - 2 - frames.rows();
    const int cell_height = std::clamp(std::min(height / count, (width / count - 2) / 2), 1, 3);
    const int cell_width = 2 + 2 * cell_height;
    const int columns = std::min(count, width / cell_width);
    const int rows = std::min(count, height);
    const int first_column = scroll_to(chosen, columns, count);
    const int first_row = scroll_to(chosen, rows, count);
    const int spare = height - rows * cell_height;
    const bool has_details = frames.shown() && spare >= count + 3;
    Canvas canvas = room.take_left(std::max(margin + columns * cell_width, has_details ? 33 + names : 28) + border);
    if (has_details) draw_details(frames.panel(canvas.take_bottom(spare)), table, chosen);
    canvas = frames.panel(canvas);
    draw_heading(canvas.take_top(1), "Who beats whom", strong(colours::ink), "row's win %");
    Canvas head = canvas.take_top(1);
    head.take_left(margin);
    for (int column = first_column; column < first_column + columns; ++column)
        head.take_left(cell_width).write_centred(fmt::format("{:>3} ", column + 1), {colour_of(table.rows[column])});
    const int middle = (cell_height - 1) / 2;
    for (int place = first_row; place < first_row + rows; ++place) {
        const Row& row = table.rows[place];
        Canvas cells = canvas.take_top(cell_height);
        Canvas label = cells.take_left(margin).row(middle);
        label.write(fmt::format("{:>{}} ", place + 1, digits_of(count)), {colours::faint});
        draw_name(label.take_left(names), row.name, {.fg = colour_of(row), .bold = place == chosen});
        for (int column = first_column; column < first_column + columns; ++column) {
            const Canvas cell = cells.take_left(cell_width);
            const std::optional<float> rate = row.against[column];
            const Style style = rate ? style_of_rate(*rate) : Style{colours::rule};
            cell.fill(' ', style);
            if (column != place)
                cell.row(middle).write_centred(rate ? fmt::format("{:>3.0f} ", *rate * 100) : "  · ", style);
        }
    }
}

void draw_chosen(Canvas canvas, const Table& table, const Row& row) {
    constexpr std::size_t most_lines = 8;
    draw_heading(canvas.take_top(1), row.name + (row.retired ? " (retired)" : ""), strong(colour_of(row)),
                 fmt::format("{} {} {}", table.figure_name, row.figure_text, row.interval));
    std::vector<ChartLine> others;
    for (const Row& other : table.rows)
        if (&other != &row && table.rows.size() <= most_lines)
            others.push_back({other.course, player_shade(other.colour)});
    draw_course(canvas, {row.course, colour_of(row)}, {}, others);
    if (row.course.empty()) canvas.write("No interval so far", {colours::faint});
}

} // namespace

void draw_table(Canvas canvas, Frames frames, const Table& table, int chosen) {
    if (table.rows.empty()) {
        canvas = frames.panel(canvas);
        draw_heading(canvas, "Standings");
        return canvas.row(canvas.height() / 2).write_centred("No match has ended yet", {colours::faint});
    }
    const int count = static_cast<int>(table.rows.size());
    const int remarks = static_cast<int>(std::min<std::size_t>(table.verdicts.size(), 4) +
                                         std::min<std::size_t>(table.warnings.size(), 2));
    const int room = canvas.height() - remarks - 1 - frames.rows();
    const int listed = std::min(count + 1, room < 12 ? room : room * 11 / 20);
    Canvas upper = frames.panel(canvas.take_top(1 + listed + remarks + frames.rows()));
    draw_heading(upper.take_top(1), "Standings", strong(colours::ink),
                 table.warnings.empty()
                     ? ""
                     : fmt::format("! shows the warning{} in full", table.warnings.size() > 1 ? "s" : ""));
    draw_ratings(upper.take_top(listed), table, chosen);
    for (const std::string& verdict : table.verdicts | std::views::take(4))
        upper.take_top(1).write_wrapped(verdict, {colours::bright});
    for (const std::string& warning : table.warnings)
        upper.take_top(1).write_wrapped("! " + warning, {colours::warning});
    if (canvas.height() > 10 && !frames.shown()) canvas.take_top(1);
    if (canvas.height() < 4) return;
    if (!table.cases.empty()) return draw_cases(frames.panel(canvas), table, chosen);
    if (table.bots_meet && (count > 2 || frames.shown()) && canvas.width() >= 60) {
        draw_matrix(canvas, frames, table, chosen);
        canvas.take_left(frames.gap());
    }
    draw_chosen(frames.panel(canvas), table, table.rows[chosen]);
}

} // namespace tui::standings
