#include "tui/eight_d/zone_panel.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::eight_d {
namespace {

constexpr Point least_size_for_bars{72, 21};
// With eight colours a background would drown the bots, so the signs stand alone there.
constexpr Colour burning_ground{52, Hue::black};
constexpr Colour threatened_ground{58, Hue::black};
constexpr Colour threatened_rock{101, Hue::yellow, true};
constexpr Colour burning_rock{131, Hue::red, true};
constexpr Colour safe_bar{71, Hue::green};

bool is_ground(const Cell& cell) {
    constexpr std::u32string_view ground = U" ·░▒.#%";
    return !cell.style.reverse && !cell.style.bold && ground.find(cell.glyph) != std::u32string_view::npos;
}

/// At the right of the line, in as many words as leave `kept` columns free.
void write_closing(Canvas& line, const ZoneOutlook& zone, int kept) {
    if (!zone.next_axis()) return;
    const std::string full = zone.closing_text();
    std::string text = fmt::format(" △ {} ", full);
    if (line.measure(text) + kept > line.width()) text = fmt::format(" △ {} ", full.substr(0, full.rfind(" turn")));
    if (line.measure(text) + kept > line.width()) text = fmt::format(" △ {} ", zone.closing_text(true));
    if (line.measure(text) + kept > line.width()) text = "△" + zone.closing_text(true);
    line.write_right(text, zone.is_imminent() ? solid(colours::warning) : Style{colours::warning});
}

/// The whole side, from 0 at the left.
void draw_axis_bar(Canvas line, const ZoneOutlook& zone, int axis) {
    const int side = zone.side();
    const int columns = side <= line.width() ? line.width() / side * side : (line.width() - 1) | 1;
    for (int x = 0; x < columns; ++x) {
        // A column that stands for several coordinates takes the outermost, so that the first layer to go is seen.
        const int first = x * side / columns;
        const int last = ((x + 1) * side - 1) / columns;
        const Safety safety =
            first <= side / 2 && side / 2 <= last ? Safety::safe : zone.safety(axis, last < side / 2 ? first : last);
        line.part(x, 0, 1, 1).write(safety == Safety::safe ? "━" : sign_of(safety), style_of(safety, {safe_bar}));
    }
}

void draw_zone_heading(Canvas line, const ZoneOutlook& zone, const std::vector<worlds::eight_d::Bot>& bots) {
    line.write("Safe zone ", strong(colours::ink));
    for (const Safety safety : {Safety::burning, Safety::threatened}) {
        const auto count = std::ranges::count_if(
            bots, [&](const worlds::eight_d::Bot& bot) { return bot.alive() && zone.safety(bot.at) == safety; });
        if (count > 0)
            line.write(fmt::format(" {} {} bot{} {} ", sign_of(safety), count, count == 1 ? "" : "s",
                                   safety == Safety::burning ? "burning" : "next"),
                       style_of(safety));
    }
    if (zone.next_axis()) {
        draw_bar(line.take_right(line.width() / 6), zone.turns_left(), zone.interval(), colours::warning);
        line.write_right(" ");
        write_closing(line, zone, 0);
    }
    line.fill(U'─', {colours::rule});
}

} // namespace

std::string_view sign_of(Safety safety) {
    return safety == Safety::burning ? "▲" : safety == Safety::threatened ? "△" : "";
}

Style style_of(Safety safety, Style usual) {
    if (safety != Safety::safe) usual.fg = safety == Safety::burning ? colours::danger : colours::warning;
    return usual;
}

void mark_cell(Canvas cell, Safety safety, bool with_sign) {
    if (safety == Safety::safe || cell.width() == 0 || cell.height() == 0) return;
    const bool burning = safety == Safety::burning;
    for (int y = 0; y < cell.height(); ++y)
        for (int x = 0; x < cell.width(); ++x) {
            auto [glyph, style] = cell.at(x, y);
            if (style.reverse || glyph == Cell::continuation) continue;
            if (glyph == U'░') style.fg = burning ? burning_rock : threatened_rock;
            style.bg = burning ? burning_ground : threatened_ground;
            cell.put(x, y, glyph, style);
        }
    if (!with_sign) return;
    const auto is_bare = [&](int y) {
        for (int x = 0; x < cell.width(); ++x)
            if (!is_ground(cell.at(x, y))) return false;
        return true;
    };
    if (const int middle = (cell.height() - 1) / 2; is_bare(middle))
        return cell.row(middle).write_centred(sign_of(safety), style_of(safety));
    // After a name it would seem to be that bot's, so it goes before any text.
    for (int y = 0; y < cell.height(); ++y)
        if (is_ground(cell.at(0, y))) return cell.part(0, y, 1, 1).write_centred(sign_of(safety), style_of(safety));
}

void draw_zone_legend(Canvas& line) {
    line.write_right(" next", {colours::faint}).write_right("△", style_of(Safety::threatened));
    line.write_right(" burns ", {colours::faint}).write_right(" ▲", style_of(Safety::burning));
}

void draw_zone_line(Canvas line, const ZoneOutlook& zone) {
    constexpr std::string_view title = "Safe ";
    const std::string safe = zone.safe_text();
    write_closing(line, zone, line.measure(title) + line.measure(safe));
    if (line.measure(title) + line.measure(safe) <= line.width()) line.write(title, strong(colours::ink));
    line.write(safe, {colours::good});
}

void draw_zone_panel(Canvas& canvas, const ZoneOutlook& zone, const std::vector<worlds::eight_d::Bot>& bots) {
    if (canvas.width() < least_size_for_bars.x || canvas.height() < least_size_for_bars.y)
        return draw_zone_line(canvas.take_top(1), zone);
    draw_zone_heading(canvas.take_top(1), zone, bots);
    Canvas rows = canvas.take_top(2);
    const int pitch = (rows.width() + 1) / protocol::eight_d::axis_count;
    for (int axis = 0; axis < protocol::eight_d::axis_count; ++axis) {
        Canvas share = rows.part(axis * pitch, 0, pitch - 1, 2);
        const bool next = zone.next_axis() == axis;
        const std::string range = zone.text_of(zone.safe(axis));
        Canvas label = share.take_top(1);
        label.write(std::string(1, protocol::eight_d::axis_letter(axis)), next ? strong(colours::warning) : strong());
        label.write((label.width() > label.measure(range) ? " " : "") + range,
                    {range == "any" ? colours::faint : colours::good});
        if (const std::string then = " → " + zone.text_of(zone.safe_next(axis));
            next && label.measure(then) <= label.width())
            label.write(then, {colours::warning});
        draw_axis_bar(share, zone, axis);
    }
}

} // namespace tui::eight_d
