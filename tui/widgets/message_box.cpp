#include "tui/widgets/message_box.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <algorithm>
#include <vector>

namespace tui {
namespace {

constexpr int most_box_columns = 110;

/// Breaks after a space, unless that would waste much of the row.
std::vector<std::string> wrapped_rows(const Canvas& canvas, std::string_view text, int width) {
    std::vector<std::string> rows;
    for (const std::string_view line : support::split(text, '\n')) {
        const std::u32string glyphs = support::decode_utf8(support::printable(line));
        std::u32string_view rest = glyphs;
        do {
            std::size_t count = 0;
            for (int used = 0; count < rest.size(); ++count) {
                used += rest[count] < 0x80 ? 1 : canvas.measure(support::encode_utf8(rest.substr(count, 1)));
                if (used > width && count > 0) break;
            }
            const std::size_t space = rest.substr(0, count).rfind(' ');
            if (count < rest.size() && space != std::u32string_view::npos && space > count / 2) count = space + 1;
            rows.push_back(support::encode_utf8(rest.substr(0, count)));
            rest.remove_prefix(count);
        } while (!rest.empty());
    }
    return rows;
}

} // namespace

bool MessageBox::scroll(Key key) {
    switch (key) {
    case keys::up: --first_row_; break;
    case keys::down: ++first_row_; break;
    case keys::page_up: first_row_ -= shown_rows_; break;
    case keys::page_down: first_row_ += shown_rows_; break;
    default: return false;
    }
    first_row_ = std::max(first_row_, 0);
    return true;
}

void MessageBox::draw(Canvas canvas) {
    constexpr int margin = 2;
    const int width = std::min(canvas.width(), most_box_columns);
    if (width <= 2 * margin + 1 || canvas.height() < 3) return;
    const std::vector<std::string> rows = wrapped_rows(canvas, text_, width - 2 * margin);
    const int count = static_cast<int>(rows.size());
    const int padding = count + 4 <= canvas.height() ? 1 : 0;
    shown_rows_ = std::min(count, canvas.height() - 2);
    first_row_ = std::min(first_row_, count - shown_rows_);
    const int below = count - shown_rows_ - first_row_;
    is_read_ |= below == 0;

    const int height = shown_rows_ + 2 + 2 * padding;
    const Canvas box = canvas.part((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height);
    Canvas inside = draw_box(box, colour_).part(margin - 1, padding, width - 2 * margin, shown_rows_);
    box.write_centred(fmt::format(" {} ", title_), strong(colour_));
    box.row(height - 1)
        .write_centred(below > 0 ? fmt::format(" ↓ {} more lines ", below) : fmt::format(" {} ", choices_), strong());
    for (int row = first_row_; row < first_row_ + shown_rows_; ++row) inside.take_top(1).write(rows[row]);
}

} // namespace tui
