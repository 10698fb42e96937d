#include "tui/tuning/courses.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tui::tuning {
namespace {

constexpr int column_gap = 2;
constexpr int least_chart_columns = 30;
constexpr int least_chart_rows = 7; // With its heading and its range.
constexpr int most_chart_rows = 18;
constexpr int least_line_columns = 56;

int divided_up(int count, int among) { return (count + among - 1) / among; }

/// The range as a track, with the values that are being tried, the start and the best value on it.
void draw_range(Canvas line, const Course& course, Colour colour, int label_columns) {
    line.take_left(label_columns).write_right(fmt::format("{:g}", course.min), {colours::faint});
    line.take_right(label_columns).write(fmt::format("{:g}", course.max), {colours::faint});
    const Canvas track = line.part(1, 0, line.width() - 2, 1);
    const auto column_of = [&](double value) {
        return static_cast<int>(std::lround((value - course.min) / (course.max - course.min) * (track.width() - 1)));
    };
    track.fill(U'·', {colours::rule});
    const int low = column_of(course.tried_low);
    track.part(low, 0, column_of(course.tried_high) - low + 1, 1).fill(U'━', {colour});
    track.put(column_of(course.start), 0, U'│', {colours::ink});
    track.put(column_of(course.points.back().y), 0, U'█', {colour});
}

int label_columns_of(const Course& course) {
    return static_cast<int>(std::max(fmt::formatted_size("{:g}", course.min), fmt::formatted_size("{:g}", course.max)));
}

void draw_key(Canvas line) {
    const Style faint{colours::faint};
    line.write("█")
        .write(" best so far   ", faint)
        .write("━━")
        .write(" being tried   ", faint)
        .write("│")
        .write(" start", faint);
}

void draw_chart(Canvas canvas, const Course& course, Colour colour) {
    draw_heading(canvas.take_top(1), fmt::format("{} = {}", course.name, course.value), strong(colour),
                 fmt::format("from {:g}", course.start));
    draw_range(canvas.take_top(1), course, colour, label_columns_of(course));
    standings::draw_course(canvas, course.points, colour);
}

void draw_trend(const Canvas& line, const Course& course, Colour colour) {
    const auto [low, high] = std::ranges::minmax(course.points, {}, &standings::CoursePoint::y);
    std::vector<double> heights;
    for (const standings::CoursePoint& point : course.points)
        heights.push_back(high.y == low.y ? 0.5 : (point.y - low.y) / (high.y - low.y));
    draw_sparkline(line, heights, 1, colour);
}

Canvas cell_of(const Canvas& canvas, int column, int columns, int top, int rows) {
    const int width = (canvas.width() + column_gap) / columns;
    return canvas.part(column * width, top, width - column_gap, rows);
}

void draw_lines(Canvas canvas, std::span<const Course> courses) {
    const auto count = static_cast<int>(courses.size());
    const int columns = std::clamp(divided_up(count, std::max(canvas.height(), 1)), 1,
                                   std::max(canvas.width() / least_line_columns, 1));
    const int shown = count <= columns * canvas.height() ? count : columns * std::max(canvas.height() - 1, 0);
    if (shown < count)
        canvas.take_bottom(1).write(fmt::format("and {} more, which a larger window shows", count - shown),
                                    {colours::faint});
    int name_columns = 0;
    int value_columns = 0;
    int label_columns = 0;
    for (const Course& course : courses.first(shown)) {
        name_columns = std::max(name_columns, canvas.measure(course.name));
        value_columns = std::max(value_columns, canvas.measure(course.value));
        label_columns = std::max(label_columns, label_columns_of(course));
    }
    const int rows = divided_up(shown, columns);
    for (int number = 0; number < shown; ++number) {
        const Course& course = courses[number];
        const Colour colour = player_colour(number);
        Canvas line = cell_of(canvas, number / rows, columns, number % rows, 1);
        draw_name(line.take_left(std::min(name_columns, line.width() / 3)), course.name, {colour});
        line.take_left(value_columns + 1).write_right(course.value, strong());
        line.take_left(1);
        draw_trend(line.take_left(line.width() / 3), course, player_shade(number));
        line.take_left(1);
        draw_range(line, course, colour, label_columns);
    }
}

} // namespace

void draw_courses(Canvas canvas, std::span<const Course> courses, std::string_view status) {
    if (!status.empty()) canvas.write_wrapped(status, strong());
    draw_key(canvas.take_top(1));
    const auto count = static_cast<int>(courses.size());
    const int most_columns = (canvas.width() + column_gap) / (least_chart_columns + column_gap);
    if (count == 0 || most_columns * (canvas.height() / least_chart_rows) < count) return draw_lines(canvas, courses);

    // The fewest columns that leave the charts a pleasing height, or else any that fits.
    int columns = 1;
    while (columns < std::min(most_columns, count) &&
           canvas.height() / divided_up(count, columns) < 3 * least_chart_rows / 2)
        ++columns;
    if (columns > 1 && count <= most_columns) columns = count;
    const int rows = std::min(canvas.height() / divided_up(count, columns), most_chart_rows);
    for (int number = 0; number < count; ++number)
        draw_chart(cell_of(canvas, number % columns, columns, number / columns * rows, rows), courses[number],
                   player_colour(number));
}

} // namespace tui::tuning
