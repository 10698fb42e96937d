#include "tui/standings/board.hpp"

#include "tui/standings/table_panels.hpp"
#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace tui::standings {

Colour Board::colour_of_name(const std::string& name) const {
    const auto row = std::ranges::find(facts_.table->rows, name, &Row::name);
    return row == facts_.table->rows.end() ? colours::ink : player_colour(row->colour);
}

void Board::draw(Canvas canvas) {
    draw_title(canvas);
    draw_keys(canvas.take_bottom(1));
    const Canvas body = canvas;
    const Frames frames(body);
    canvas = frames.within_margins(body);
    if (lists_) {
        lists_->draw(canvas, frames, colour_of_name(lists_->bot()));
    } else {
        draw_strip(canvas, frames);
        if (facts_.own_panel)
            facts_.own_panel(canvas, frames);
        else
            draw_table(canvas, frames, *facts_.table, chosen_row());
    }
    if (shows_help_) draw_help_page(body);
    if (box_) box_->draw(body);
}

void Board::draw_title(Canvas& canvas) const {
    Canvas title = canvas.take_top(1);
    title.fill(' ', {.bg = colours::raised});
    if (!facts_.pace.empty()) title.write_right(fmt::format(" {} ", facts_.pace), {colours::good});
    title.write_right(fmt::format(" {} ", facts_.count), strong());
    title.write(fmt::format(" {} ", facts_.kind), solid(colours::ink)).write(" ");
    draw_name(title, facts_.title, strong());

    Canvas line = canvas.take_top(1);
    line = line.part(1, 0, line.width() - 2, 1);
    const int least_bar = facts_.wanted ? line.width() / 8 : 0;
    line.take_left(std::min(line.measure(facts_.settings), line.width() - least_bar))
        .write_wrapped(facts_.settings, {colours::faint});
    if (facts_.wanted) draw_bar(line.write("  "), facts_.played, *facts_.wanted, colours::good);
}

void Board::draw_strip(Canvas& canvas, Frames frames) const {
    if (canvas.height() < 14 || (!facts_.is_playing && facts_.notes.empty())) return;
    const auto lines = static_cast<int>(std::max({facts_.under_way.size(), facts_.notes.size(), std::size_t{2}}));
    Canvas strip = canvas.take_bottom(1 + std::min(lines, canvas.height() / 8) + frames.rows());
    if (facts_.is_playing) {
        draw_under_way(frames.panel(strip.take_left(strip.width() * 2 / 5)));
        strip.take_left(frames.gap());
    }
    draw_notes(frames.panel(strip));
}

void Board::draw_under_way(Canvas canvas) const {
    draw_heading(canvas.take_top(1), "Under way", strong(colours::ink), fmt::to_string(facts_.under_way.size()));
    for (const Facts::Match& match : facts_.under_way) {
        Canvas line = canvas.take_top(1);
        line.write_right(fmt::format(" {:.0f} s", match.seconds), {colours::faint});
        for (const std::string& name : match.names)
            line.write(&name == match.names.data() ? "" : " v ", {colours::faint}).write(name, {colour_of_name(name)});
    }
}

void Board::draw_notes(Canvas canvas) const {
    draw_heading(canvas.take_top(1), facts_.is_playing ? "Faults and news" : "Faults");
    if (facts_.notes.empty()) canvas.write("None so far", {colours::faint});
    for (const auto& [name, text] : facts_.notes)
        canvas.take_top(1)
            .write(name.empty() ? "" : name + ' ', {colour_of_name(name)})
            .write(text, {name.empty() ? colours::ink : colours::danger});
}

void Board::draw_keys(Canvas line) const {
    line.fill(' ', {.bg = colours::raised});
    if (!controls_.keyboard) return;
    if (!doing_.empty()) {
        line.write_right(" give up ", {colours::faint}).write_right("esc", strong());
        line.write(fmt::format(" {}…", given_up_ ? "Giving up" : doing_), strong(colours::warning));
        return;
    }
    std::vector<HelpLine> hints;
    if (lists_) {
        hints = {{"↑ ↓", "choose"}, {"tab", "next list"}};
        if (const ListedMatch* const match = lists_->chosen())
            hints.push_back({"enter", match->watch ? "watch" : "play it again"});
    } else if (!facts_.own_panel) {
        hints = {{"↑ ↓", "choose a bot"}};
        if (facts_.open_bot) hints.push_back({"enter", "its losses, faults and worst seeds"});
    }
    draw_hints(line, hints);
    line.write_right(lists_ ? "back " : facts_.is_playing ? "stop " : "quit ", {colours::faint});
}

void Board::draw_help_page(Canvas canvas) const {
    std::vector<HelpLine> lines;
    if (lists_) {
        lines = {{"↑ ↓", "choose a match; also page up, page down, home, end"},
                 {"tab ← →", "the losses, the faults or the worst seeds"},
                 {"enter", "watch its replay, or see what would play it again"},
                 {"q  esc", "back to the standings"}};
        return draw_help(canvas, lines);
    }
    if (facts_.own_panel)
        lines = {{"version", "a set of values; each round compares two"},
                 {"gain", "rises while the version further from the start does better"},
                 {"█", "a parameter's best value so far"},
                 {"━━", "the values that are being tried"},
                 {"│", "its value at the start"}};
    else
        lines = {{"↑ ↓", "choose a bot; also page up, page down, home, end"},
                 {"n", "choose a league's newest bot, or a batch's first"},
                 {"enter", "list the chosen bot's losses, faults and worst seeds"},
                 {"!", "read all verdicts and warnings in full"},
                 {},
                 {"━█━", "a rating within its 95% interval, which the chart shades"},
                 {">NEXT", "how likely a bot is to be stronger than the next"},
                 {"!  †", "after a name: it has had a fault; it has retired"}};
    lines.insert(lines.end(), {{}, {"q", facts_.is_playing ? "stop, as Ctrl-C does" : "quit"}});
    draw_help(canvas, lines);
}

} // namespace tui::standings
