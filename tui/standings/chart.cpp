#include "tui/standings/chart.hpp"

#include "support/thinning.hpp"
#include "tui/canvas/pixels.hpp"
#include "tui/canvas/strokes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace tui::standings {
namespace {

constexpr int rows_per_label = 3;
constexpr int columns_per_label = 14;

/// The first guesses are wild and their bands vast, so they may run off the chart.
void widen_for(std::span<const CoursePoint> points, bool with_band, double& low, double& high) {
    for (const CoursePoint& point : points) {
        const double margin = points.back().error;
        if (margin > 0 && point.error > 3 * margin) continue;
        const double reach = with_band ? std::min(point.error, 1.5 * margin) : 0;
        low = std::min(low, point.y - reach);
        high = std::max(high, point.y + reach);
    }
}

CoursePoint course_at(std::span<const CoursePoint> points, double x) {
    const auto after = std::ranges::lower_bound(points, x, {}, &CoursePoint::x);
    if (after == points.begin() || after == points.end()) return after == points.end() ? points.back() : *after;
    const CoursePoint& before = *std::prev(after);
    const double share = (x - before.x) / (after->x - before.x);
    return {x, std::lerp(before.y, after->y, share), std::lerp(before.error, after->error, share)};
}

/// The part of a chart within its axes.
struct Plot {
    Canvas canvas;
    Axis games;
    Axis values;

    /// With a fraction. Beyond the range, it is just off the canvas.
    double row_of(double value) const {
        return std::clamp((1 - values.share_of(value)) * (canvas.height() - 1), -1.0, 0.0 + canvas.height());
    }
    int whole_row_of(double value) const { return static_cast<int>(std::lround(row_of(value))); }
    double games_at(int column, int columns) const {
        return std::lerp(games.low, games.high, column / std::max(columns - 1.0, 1.0));
    }

    void draw_band(std::span<const CoursePoint> points) const {
        const bool shaded = Pixels::in_colour(canvas.abilities());
        for (int x = 0; x < canvas.width(); ++x) {
            const CoursePoint point = course_at(points, games_at(x, canvas.width()));
            for (int y = whole_row_of(point.y + point.error);
                 point.error > 0 && y <= whole_row_of(point.y - point.error); ++y)
                canvas.put(x, y, shaded ? ' ' : '.', shaded ? Style{.bg = colours::raised} : Style{colours::rule});
        }
    }

    void trace(Strokes& strokes, const ChartLine& line, char32_t sign) const {
        std::optional<Point> before;
        for (int x = 0; x < strokes.size().x && !line.points.empty(); ++x) {
            const double played = games_at(x, strokes.size().x);
            if (played < line.points.front().x) continue;
            const Point dot{x, 2 + static_cast<int>(std::lround(4 * row_of(course_at(line.points, played).y)))};
            strokes.line(before.value_or(dot), dot, line.colour, sign);
            before = dot;
        }
    }
};

void draw_games_axis(const Canvas& line, const Axis& games) {
    line.fill(U'─', {colours::rule});
    Canvas free = line;
    free.write_right(fmt::format(" {:.0f} matches", games.high), {colours::faint});
    for (const double tick : games.ticks()) {
        const std::string label = fmt::format(" {:.0f} ", tick);
        const int width = line.measure(label);
        const int left = std::max(static_cast<int>(games.share_of(tick) * (line.width() - 1)) - width / 2, 0);
        if (left + width < free.width()) line.part(left, 0, width, 1).write(label, {colours::faint});
    }
}

} // namespace

void CourseLog::add(const CoursePoint& point) {
    constexpr std::size_t max_points = 240;
    if (!points_.empty() && points_.back().x == point.x) return;
    if (points_.size() > 1 && points_.back().x - points_[points_.size() - 2].x < spacing_) points_.pop_back();
    points_.push_back(point);
    if (points_.size() <= max_points) return;
    support::thin_out(points_);
    spacing_ = (points_.back().x - points_.front().x) / static_cast<double>(points_.size());
}

void draw_course(Canvas canvas, ChartLine line, Bounds bounds, std::span<const ChartLine> others) {
    if (line.points.empty() || canvas.height() < 2 || canvas.width() < 16) return;
    Canvas foot = canvas.take_bottom(1);
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    widen_for(line.points, true, low, high);
    for (const ChartLine& other : others) widen_for(other.points, false, low, high);
    const Axis values =
        Axis::around(low, high, std::max(canvas.height() / rows_per_label, std::min(canvas.height() - 1, 4)), bounds);
    const double last = line.points.back().x;
    const double first = std::min(line.points.front().x, last - 1);
    const Axis games = Axis::around(first, last, canvas.width() / columns_per_label, {first, last, true});

    int label_columns = 0;
    for (const double tick : values.ticks())
        label_columns = std::max(label_columns, canvas.measure(values.label(tick)));
    const Canvas margin = canvas.take_left(label_columns + 1);
    const Plot plot{canvas, games, values};
    margin.part(label_columns, 0, 1, margin.height()).fill(U'│', {colours::rule});
    plot.draw_band(line.points);
    for (const double tick : values.ticks()) {
        const int row = plot.whole_row_of(tick);
        margin.row(row)
            .write_right("┤", {colours::rule})
            .write_right(fmt::format("{:>{}}", values.label(tick), label_columns), {colours::faint});
        if (tick == 0 && values.low < 0) canvas.row(row).fill(U'·', {colours::rule});
    }
    foot.take_left(label_columns + 1).write_right("└", {colours::rule});
    draw_games_axis(foot, games);

    Strokes strokes(canvas);
    for (const ChartLine& other : others) plot.trace(strokes, other, ':');
    plot.trace(strokes, line, '*');
    strokes.draw();
}

} // namespace tui::standings
