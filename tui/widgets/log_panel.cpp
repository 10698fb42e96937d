#include "support/text.hpp"
#include "tui/widgets/panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace tui {
namespace {

struct LogRow {
    Turn turn = 0;
    std::string text;
};

/// The line in pieces that fit the canvas, cut short if it is huge.
std::vector<std::string> pieces_of(std::string_view line, const Canvas& canvas) {
    constexpr std::size_t longest = 2048;
    const std::u32string letters = support::decode_utf8(support::excerpt(line, longest));
    std::vector<std::string> pieces;
    std::u32string_view rest = letters;
    do {
        std::size_t count = std::min<std::size_t>(rest.size(), std::max(canvas.width(), 1));
        while (count > 1 && canvas.measure(support::encode_utf8(rest.substr(0, count))) > canvas.width()) --count;
        if (const std::size_t space = rest.rfind(' ', count - 1);
            count < rest.size() && space < count && space > count / 2)
            count = space + 1;
        pieces.push_back(support::encode_utf8(rest.substr(0, count)));
        rest.remove_prefix(count);
    } while (!rest.empty());
    return pieces;
}

/// At least so many, if there are, and the last first.
std::vector<LogRow> last_rows(const Snapshot::Seat& seat, const Canvas& canvas, int count) {
    std::vector<LogRow> rows;
    for (const auto& [turn, text] : std::views::reverse(seat.log)) {
        const std::vector<std::string_view> lines = support::split(*text, '\n');
        for (const std::string_view line : std::views::reverse(lines)) {
            if (std::ssize(rows) >= count) return rows;
            std::vector<std::string> pieces = pieces_of(line, canvas);
            for (std::string& piece : std::views::reverse(pieces)) rows.push_back({turn, std::move(piece)});
        }
    }
    return rows;
}

} // namespace

int draw_log(Canvas canvas, const Snapshot::Seat& seat, int scroll, std::string_view label) {
    if (seat.log.empty() || canvas.height() == 0) return 0;
    const int digits = std::max(3, static_cast<int>(fmt::formatted_size("{}", seat.log.back().turn)));
    const Canvas margin = canvas.take_left(label.empty() ? digits + 1 : pane_label_columns);
    const std::vector<LogRow> rows = last_rows(seat, canvas, canvas.height() + scroll);
    const int shown = std::min(static_cast<int>(rows.size()), canvas.height());
    scroll = std::min(scroll, static_cast<int>(rows.size()) - shown);
    Canvas(margin).write(label, {colours::faint});
    for (int y = 0; y < shown; ++y) {
        const int index = scroll + shown - 1 - y;
        const LogRow& row = rows[index];
        const bool fresh = row.turn >= seat.turn;
        if (label.empty() && (y == 0 || rows[index + 1].turn != row.turn))
            margin.row(y).write(fmt::format("{:>{}}", row.turn, digits), fresh ? strong() : Style{colours::faint});
        canvas.row(y).write(row.text, {fresh ? colours::ink : colours::faint});
    }
    return scroll;
}

} // namespace tui
