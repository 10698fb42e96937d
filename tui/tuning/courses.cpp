#include "tui/tuning/courses.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tui::tuning {
namespace {

constexpr int column_gap = 2;
constexpr int least_chart_columns = 24;
constexpr int least_chart_rows = 7; // With its heading and its range.
constexpr int least_line_columns = 56;

constexpr std::string_view range_key = "█ best so far  ━━ being tried  │ start";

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

void draw_chart(Canvas canvas, const Course& course, Colour colour) {
    draw_heading(canvas.take_top(1), fmt::format("{} = {}", course.name, course.value), strong(colour),
                 fmt::format("from {:g}", course.start));
    draw_range(canvas.take_top(1), course, colour, label_columns_of(course));
    standings::draw_course(canvas, {course.points, colour}, {course.min, course.max, course.whole});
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
    draw_heading(canvas.take_top(1), "Parameters", strong(colours::ink), range_key);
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

/// Its words stand beside the chart.
void draw_gain(Canvas canvas, const Gain& gain) {
    draw_heading(canvas.take_top(1), "Gain", strong(colours::ink), gain.unit);
    Canvas words = canvas.take_left(std::min(canvas.width() < 60 ? canvas.width() : canvas.width() / 2, 48));
    words.write_wrapped(gain.verdict, strong(gain.colour));
    words.write_wrapped(gain.evidence);
    canvas.take_left(column_gap);
    standings::draw_course(canvas, {gain.points, gain.colour},
                           {.whole = gain.points.empty() || gain.points.back().error == 0});
}

} // namespace

void draw_courses(Canvas canvas, Frames frames, const Gain& gain, std::span<const Course> courses) {
    const auto count = static_cast<int>(courses.size());
    const int most_columns = (canvas.width() + column_gap) / (least_chart_columns + column_gap);
    const int gain_rows = std::max(canvas.height() / 3, std::min(canvas.height() / 2, 6));
    const int rows_of_charts = (canvas.height() - gain_rows - 1) / (least_chart_rows + frames.rows());
    if (count == 0 || most_columns * rows_of_charts < count) {
        draw_lines(frames.panel(canvas.take_bottom(std::min(canvas.height() - gain_rows, 1 + count + frames.rows()))),
                   courses);
        return draw_gain(frames.panel(canvas), gain);
    }
    draw_gain(frames.panel(canvas.take_top(gain_rows)), gain);
    canvas.take_bottom(1).write_centred(range_key, {colours::faint});
    // The fewest columns that leave the charts a pleasing height, or else any that fits.
    int columns = 1;
    while (columns < std::min(most_columns, count) &&
           canvas.height() / divided_up(count, columns) < 3 * least_chart_rows / 2)
        ++columns;
    if (columns > 1 && count <= most_columns) columns = count;
    for (int number = 0; number < count;) {
        Canvas row = canvas.take_top(canvas.height() / divided_up(count - number, columns));
        for (int left = std::min(columns, count - number); left > 0; --left, ++number) {
            draw_chart(frames.panel(row.take_left((row.width() + frames.gap()) / left - frames.gap())), courses[number],
                       player_colour(number));
            row.take_left(frames.gap());
        }
    }
}

} // namespace tui::tuning
