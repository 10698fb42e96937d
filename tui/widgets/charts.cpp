#include "tui/widgets/charts.hpp"

#include "tui/canvas/strokes.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tui {
namespace {

using Lines = Courses::Lines;
using AxisLabel = std::string (*)(double value);

constexpr int axis_label_columns = 5;

/// The least number from `value` on that can be halved and still reads easily, such as 400 or 6000.
double round_limit(double value) {
    if (value <= 0) return 0;
    const double unit = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0})
        if (factor * unit >= value) return std::ceil(factor * unit);
    return 10 * unit;
}

std::pair<double, double> limits_of(const Lines& lines) {
    double low = 0;
    double high = 1;
    for (const std::vector<double>& line : lines) {
        for (const double value : line) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    // A dip too small to see is not worth an axis that starts at an odd number.
    return {low < -high / 50 ? -round_limit(-low) : 0, round_limit(high)};
}

void draw_value_axis(Canvas margin, double low, double high, AxisLabel label) {
    const int last = margin.height() - 1;
    margin.part(margin.width() - 1, 0, 1, margin.height()).fill(U'│', {colours::rule});
    for (const int y : {0, last, last / 2}) {
        if (y == last / 2 && y > 0 && last < 4) continue;
        // The middle label gives the value half-way up, which lies in this row or on its lower edge.
        const double value = y == 0 ? high : y == last ? low : (low + high) / 2;
        margin.row(y).write_right("┤", {colours::rule}).write_right(label(value), {colours::faint});
    }
}

void draw_turn_axis(Canvas line, Turn last_turn, Turn now) {
    const Canvas whole = line;
    line.fill(U'─', {colours::rule});
    const std::string label = fmt::format(" {} ", now);
    const auto head = static_cast<int>((whole.width() - 1) * now / std::max<Turn>(last_turn, 1));
    line.write("0 ", {colours::faint}).write_right(fmt::format(" turn {}", last_turn), {colours::faint});
    const int start = head - 2 - static_cast<int>(label.size()) / 2;
    if (now < last_turn && start >= 0 && start + std::ssize(label) < line.width())
        line.part(start, 0, line.width(), 1).write(label, strong());
}

void draw_lines(Canvas canvas, const Lines& lines, const Courses& courses, Turn now, AxisLabel label, Layout& layout) {
    Canvas below = canvas.take_bottom(1);
    const auto [low, high] = limits_of(lines);
    draw_value_axis(canvas.take_left(axis_label_columns + 1), low, high, label);
    below.take_left(axis_label_columns + 1).write_right("└", {colours::rule});
    draw_turn_axis(below, courses.last_turn, now);
    if (canvas.width() < 2 || canvas.height() < 1) return;

    const Turn last_turn = std::max<Turn>(courses.last_turn, 1);
    Strokes strokes(canvas);
    const Point size = strokes.size();
    const auto across = [&](Turn turn) { return static_cast<int>((size.x - 1) * turn / last_turn); };
    if (now < courses.last_turn) canvas.part(across(now) / 2, 0, 1, canvas.height()).fill(' ', {.bg = colours::raised});
    const auto dot = [&, bottom = low, top = high](const std::vector<double>& line, std::size_t index) {
        const double share = std::min((top - line[index]) / (top - bottom), 1.0);
        return Point{across(courses.turn_of(index)), static_cast<int>(std::lround(share * (size.y - 1)))};
    };
    // The first player is drawn last, so that its colour wins where lines meet.
    for (auto player = static_cast<PlayerId>(lines.size()) - 1; player >= 0; --player) {
        const std::vector<double>& line = lines[player];
        for (std::size_t index = 0; index < line.size(); ++index) {
            const bool past = courses.turn_of(index) <= now;
            strokes.line(dot(line, index == 0 ? 0 : index - 1), dot(line, index),
                         past ? player_colour(player) : player_trace(player), past ? player_letter(player) : '.');
        }
    }
    strokes.draw();
    for (int x = 0; x < canvas.width(); ++x)
        layout.targets.push_back({.area = canvas.part(x, 0, 1, canvas.height()).area(),
                                  .turn = courses.last_turn * x / (canvas.width() - 1)});
}

} // namespace

void draw_score_chart(Canvas canvas, const Courses& courses, Turn now, Layout& layout) {
    draw_heading(canvas.take_top(1), "Score");
    const auto label = [](double score) {
        if (score != std::trunc(score) && std::abs(score) < 100) return fmt::format("{:.1f}", score);
        return short_number(static_cast<std::int64_t>(std::clamp(score, -9e18, 9e18)), axis_label_columns);
    };
    draw_lines(canvas, courses.scores, courses, now, label, layout);
}

void draw_time_chart(Canvas canvas, const Courses& courses, Turn now, Layout& layout) {
    draw_heading(canvas.take_top(1), "Slowest answer", strong(colours::ink), "ms");
    if (courses.slowest_us.empty()) {
        canvas.write("No turn has been timed.", {colours::faint});
        return;
    }
    const auto label = [](double us) {
        return us < 1e6 ? fmt::format("{:.3g}", us / 1000) : short_number(std::llround(us / 1000), axis_label_columns);
    };
    draw_lines(canvas, courses.slowest_us, courses, now, label, layout);
}

} // namespace tui
