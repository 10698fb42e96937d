#include "tui/standings/match_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tui::standings {

int row_after(Key key, int row, int count) {
    constexpr int page = 10;
    switch (key) {
    case 'k':
    case keys::up: --row; break;
    case 'j':
    case keys::down: ++row; break;
    case keys::page_up: row -= page; break;
    case keys::page_down: row += page; break;
    case keys::home: row = 0; break;
    case keys::end: row = count; break;
    default: break;
    }
    return std::clamp(row, 0, count - 1);
}

MatchLists::MatchLists(std::string bot, std::vector<MatchList> lists) : bot_(std::move(bot)), lists_(std::move(lists)) {
    const auto first = std::ranges::find_if(lists_, [](const MatchList& list) { return !list.matches.empty(); });
    if (first != lists_.end()) list_ = first - lists_.begin();
}

const ListedMatch* MatchLists::chosen() const {
    return lists_[list_].matches.empty() ? nullptr : &lists_[list_].matches[row_];
}

void MatchLists::press(Key key) {
    const bool back = key == keys::left || key == keys::back_tab;
    if (back || key == keys::right || key == keys::tab) {
        list_ = (list_ + (back ? lists_.size() - 1 : 1)) % lists_.size();
        row_ = 0;
    } else if (chosen() != nullptr) {
        row_ = row_after(key, row_, static_cast<int>(lists_[list_].matches.size()));
    }
}

void MatchLists::draw(Canvas canvas, Frames frames, Colour colour) const {
    if (const ListedMatch* const match = chosen(); match != nullptr && canvas.height() >= 12) {
        Canvas pane = frames.panel(frames.shown() ? canvas.take_right(canvas.width() * 2 / 5)
                                                  : canvas.take_bottom(canvas.height() * 2 / 5));
        draw_heading(pane.take_top(1), match->title);
        for (const auto& [text, style] : match->details) {
            if (text.empty() && frames.shown()) pane.take_top(1);
            pane.write_wrapped(text, style);
        }
    }
    canvas = frames.panel(canvas);
    Canvas tabs = canvas.take_top(1);
    draw_name(tabs.take_left(std::min(tabs.measure(bot_), tabs.width() / 3)), bot_, strong(colour));
    for (const MatchList& list : lists_)
        tabs.write(" ").write(fmt::format(" {} {} ", list.name, list.count),
                              &list == &lists_[list_] ? solid(colour) : Style{colours::faint});
    tabs.write(" ").fill(U'─', {colours::rule});
    canvas.write_wrapped(lists_[list_].note, {colours::faint});
    if (chosen() != nullptr) draw_list(canvas, colour);
}

void MatchLists::draw_list(Canvas canvas, Colour colour) const {
    const MatchList& list = lists_[list_];
    std::vector<int> widths;
    for (const std::string& heading : list.headings) widths.push_back(canvas.measure(heading));
    for (const ListedMatch& match : list.matches)
        for (std::size_t column = 0; column + 1 < widths.size(); ++column)
            widths[column] = std::max(widths[column], canvas.measure(match.cells[column]));
    const auto write_row = [&](Canvas line, const std::vector<std::string>& cells, Style style) {
        for (std::size_t column = 0; column + 1 < widths.size(); ++column)
            line.take_left(widths[column] + 2).write_right("  ").write_right(cells[column], style);
        draw_name(line, cells.back(), style);
    };
    Canvas head = canvas.take_top(1);
    write_row(head.write("  ").write_right(" REPLAY", strong(colours::faint)), list.headings, strong(colours::faint));

    const int count = static_cast<int>(list.matches.size());
    const int shown = std::min(count, canvas.height());
    for (int row = scroll_to(row_, shown, count); row < count && canvas.height() > 0; ++row) {
        const ListedMatch& match = list.matches[row];
        Canvas line = canvas.take_top(1);
        if (row == row_) line.fill(' ', {.bg = colours::raised});
        line.write(row == row_ ? "▶ " : "  ", {colour});
        line.write_right(match.watch ? "   kept" : "      -", {match.watch ? colours::good : colours::faint});
        write_row(line, match.cells, row == row_ ? strong() : Style{});
    }
}

} // namespace tui::standings
