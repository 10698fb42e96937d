#include "tui/standings/chart.hpp"

#include "tui/canvas/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tui::standings {
namespace {

constexpr Colour band_colour{236, Hue::white, true};

struct Scale {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    std::string label(double value) const {
        const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(high - low))), 0, 9);
        return std::abs(value) >= 1e7 ? fmt::format("{:.3g}", value) : fmt::format("{:.{}f}", value + 0.0, decimals);
    }
};

/// The first guesses are wild and their bands vast, so they may run off the chart.
Scale scale_of(std::span<const CoursePoint> points) {
    const double margin = points.back().error;
    Scale scale;
    for (const CoursePoint& point : points) {
        if (margin > 0 && point.error > 4 * margin) continue;
        const double reach = std::min(point.error, 2 * margin);
        scale = {std::min(scale.low, point.y - reach), std::max(scale.high, point.y + reach)};
    }
    if (scale.high - scale.low < 1e-12) scale = {scale.low - 1, scale.high + 1};
    return scale;
}

CoursePoint course_at(std::span<const CoursePoint> points, double x) {
    const auto after = std::ranges::lower_bound(points, x, {}, &CoursePoint::x);
    if (after == points.begin() || after == points.end()) return after == points.end() ? points.back() : *after;
    const CoursePoint& before = *std::prev(after);
    const double share = (x - before.x) / (after->x - before.x);
    return {x, std::lerp(before.y, after->y, share), std::lerp(before.error, after->error, share)};
}

void draw_plot(const Canvas& canvas, std::span<const CoursePoint> points, const Scale& scale, Colour colour) {
    const int height = 2 * canvas.height();
    const auto dot_of = [&](double y) {
        return static_cast<int>(
            std::lround(std::clamp((scale.high - y) / (scale.high - scale.low), -1.0, 2.0) * (height - 1)));
    };
    Pixels pixels(canvas.width(), height);
    int before = dot_of(points.front().y);
    for (int x = 0; x < canvas.width(); ++x) {
        const double share = x / std::max(canvas.width() - 1.0, 1.0);
        const CoursePoint point = course_at(points, std::lerp(points.front().x, points.back().x, share));
        const int top = dot_of(point.y + point.error);
        pixels.paint(x, top, 1, dot_of(point.y - point.error) - top + 1, {band_colour, '.', 1});
        const int dot = dot_of(point.y);
        const int joined = before + (dot > before ? 1 : dot < before ? -1 : 0);
        pixels.paint(x, std::min(dot, joined), 1, std::abs(dot - joined) + 1, {colour, '*', 2});
        before = dot;
    }
    pixels.draw(canvas);
}

} // namespace

void draw_course(Canvas canvas, std::span<const CoursePoint> points, Colour colour, std::string_view unit) {
    if (points.empty() || canvas.height() < 2 || canvas.width() < 16) return;
    const Scale scale = scale_of(points);
    const int label_width = static_cast<int>(std::max(scale.label(scale.low).size(), scale.label(scale.high).size()));
    Canvas foot = canvas.take_bottom(1);
    const Canvas labels = canvas.take_left(label_width);
    const int steps = std::max((canvas.height() - 1) / 4, 1);
    for (int step = steps; step >= 0; --step) {
        const int row = (canvas.height() - 1) * step / steps;
        const double value = std::lerp(scale.high, scale.low, row / std::max(canvas.height() - 1.0, 1.0));
        labels.row(row).write_right(scale.label(value), {colours::faint});
    }
    canvas.take_left(1).fill(U'│', {colours::rule});
    draw_plot(canvas, points, scale, colour);

    foot.take_left(label_width);
    foot.write("└", {colours::rule}).write(fmt::format("{:.0f} ", points.front().x), {colours::faint});
    foot.write_right(fmt::format(" {:.0f} {}", points.back().x, unit), {colours::faint});
    foot.fill(U'─', {colours::rule});
}

} // namespace tui::standings
