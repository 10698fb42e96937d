#include "tui/home/panels.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::home {
namespace {

/// It ends in … if it is cut, since a number that lacks its end would mislead.
void write_cut(Canvas line, std::string_view text, Style style) {
    if (line.measure(text) > line.width()) line.write_right("…", {colours::faint});
    line.write(text, style);
}

} // namespace

void draw_path(Canvas line, std::string_view path, Style style) {
    if (line.measure(path) > line.width()) {
        const std::u32string letters = support::decode_utf8(support::printable(path));
        std::string end;
        for (std::size_t count = 1; count <= letters.size() && line.measure(end) < line.width() * 3 / 5; ++count)
            end = support::encode_utf8(letters.substr(letters.size() - count));
        line.write_right("…" + end, style);
    }
    line.write(path, style);
}

Canvas draw_panel(Canvas canvas, std::string_view title, std::string_view note, bool lit) {
    Canvas inside = draw_frame(canvas);
    draw_heading(inside.take_top(1), title, strong(lit ? colours::good : colours::ink), note);
    for (int y = 0; lit && y < canvas.height(); ++y)
        for (int x = 0; x < canvas.width(); ++x)
            if (const Cell& cell = canvas.at(x, y); cell.style.fg == colours::rule)
                canvas.put(x, y, cell.glyph, strong(colours::good));
    return inside;
}

void draw_details(Canvas canvas, std::string_view title, std::span<const DetailLine> lines) {
    using enum DetailLine::Form;
    if (canvas.height() < 3) return;
    Canvas inside = draw_panel(canvas, title, {}, false);
    for (const auto& [text, form] : lines) {
        if (inside.height() == 0) return;
        if (form == prose || form == warning)
            inside.write_wrapped(text.empty() ? " " : text, {form == prose ? colours::ink : colours::warning});
        else
            write_cut(inside.take_top(1), text, {form == heading ? colours::faint : colours::ink});
    }
}

void draw_runs(Canvas canvas, std::span<const Run> runs) {
    Canvas inside = draw_panel(canvas, "Commands so far", {}, false);
    for (const auto& [command, status] : runs.last(std::min<std::size_t>(runs.size(), inside.height()))) {
        Canvas line = inside.take_top(1);
        if (status != 0) line.write_right(fmt::format("  exit status {}", status), {colours::danger});
        write_cut(line.write("$ ", {colours::faint}), command, {});
    }
}

} // namespace tui::home
