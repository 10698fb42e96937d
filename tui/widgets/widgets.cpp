#include "tui/widgets/widgets.hpp"

#include "support/text.hpp"
#include "tui/canvas/strokes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tui {

void draw_heading(Canvas canvas, std::string_view title, Style style, std::string_view note) {
    Canvas line = canvas.row(0);
    line.write(title, style).write(" ");
    if (!note.empty() && line.measure(note) <= line.width()) line.write_right(note, {colours::faint}).write_right(" ");
    line.fill(U'─', {colours::rule});
}

Canvas draw_box(Canvas canvas, Colour colour) {
    const Style style{.fg = colour, .bg = colours::paper};
    const int right = canvas.width() - 1;
    const int bottom = canvas.height() - 1;
    canvas.fill(U'─', style);
    canvas.part(0, 1, canvas.width(), bottom - 1).fill(U'│', style);
    canvas.put(0, 0, U'┌', style);
    canvas.put(right, 0, U'┐', style);
    canvas.put(0, bottom, U'└', style);
    canvas.put(right, bottom, U'┘', style);
    const Canvas inside = canvas.part(1, 1, right - 1, bottom - 1);
    inside.fill(' ', style);
    return inside;
}

Canvas draw_frame(Canvas canvas) {
    constexpr Style style{colours::rule};
    const int right = canvas.width() - 1;
    const int bottom = canvas.height() - 1;
    canvas.row(bottom).fill(U'─', style);
    canvas.part(0, 0, 1, bottom).fill(U'│', style);
    canvas.part(right, 0, 1, bottom).fill(U'│', style);
    canvas.put(0, 0, U'╭', style);
    canvas.put(right - 1, 0, U'─', style);
    canvas.put(right, 0, U'╮', style);
    canvas.put(0, bottom, U'╰', style);
    canvas.put(right, bottom, U'╯', style);
    return canvas.part(2, 0, right - 3, bottom);
}

void draw_bar(Canvas canvas, std::int64_t value, std::int64_t full, Colour colour) {
    draw_bar(canvas, static_cast<double>(value) / static_cast<double>(std::max<std::int64_t>(full, 1)), colour);
}

void draw_bar(Canvas canvas, double share, Colour colour) {
    const auto halves = static_cast<int>(std::ceil(std::clamp(share, 0.0, 1.0) * 2 * canvas.width()));
    canvas.fill(U'·', {colours::rule});
    canvas.take_left(halves / 2).fill(U'━', {colour});
    canvas.take_left(halves % 2).fill(U'╸', {colour});
}

void draw_sparkline(Canvas canvas, std::span<const double> values, double full, Colour colour) {
    constexpr std::u32string_view signs = U"'-._";
    if (values.empty() || canvas.width() == 0) return;
    Strokes strokes(canvas);
    for (int x = 0; x < strokes.size().x; ++x) {
        const double value = values[x * (values.size() - 1) / (strokes.size().x - 1)];
        const Point dot{x, static_cast<int>(std::lround(3 * (1 - std::clamp(value / full, 0.0, 1.0))))};
        strokes.line(dot, dot, colour, signs[dot.y]);
    }
    strokes.draw();
}

std::string short_number(std::int64_t number, int columns) {
    std::string text = fmt::to_string(number);
    for (const char unit : std::string_view("kMGTPE")) {
        if (std::ssize(text) <= columns || std::abs(number) < 1000) break;
        number /= 1000;
        text = fmt::format("{}{}", number, unit);
    }
    return text;
}

std::string time_text(double milliseconds) {
    return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0);
}

void draw_name(Canvas line, std::string_view name, Style style) {
    constexpr int end_length = 2;
    const std::u32string letters = support::decode_utf8(name);
    if (line.measure(name) > line.width() && line.width() > 2 * end_length && letters.size() > end_length)
        line.write_right("…" + support::encode_utf8(letters.substr(letters.size() - end_length)), style);
    line.write(name, style);
}

void draw_message(Canvas canvas, std::string_view text, Style style) {
    const std::vector<std::string_view> lines = support::split(text, '\n');
    for (std::size_t index = 0; index < lines.size() && canvas.height() > 0; ++index) {
        const std::string_view line = lines[index];
        const auto is_alike = [&](std::size_t other) {
            return other < lines.size() && lines[other].size() == line.size();
        };
        if (canvas.height() == 1 && index > 0 && index + 1 < lines.size()) {
            canvas.take_top(1).write(fmt::format("… {} more lines", lines.size() - index), {colours::faint});
        } else if (line.empty() || is_alike(index - 1) || is_alike(index + 1)) {
            Canvas row = canvas.take_top(1);
            if (row.measure(line) > row.width()) row.write_right("…", {colours::faint});
            row.write(line, style);
        } else {
            canvas.write_wrapped(line, style);
        }
    }
}

int scroll_to(int centre, int shown, int count) { return std::max(0, std::min(centre - shown / 2, count - shown)); }

} // namespace tui
