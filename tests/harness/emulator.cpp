#include "tests/harness/emulator.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace testing {

void Emulator::resize(int columns, int rows) {
    columns_ = columns;
    region_top_ = 0;
    region_bottom_ = rows - 1;
    page_.rows.resize(rows);
    for (std::u32string& row : page_.rows) row.resize(columns, ' ');
    page_.x = std::min(page_.x, columns - 1);
    page_.y = std::min(page_.y, rows - 1);
}

void Emulator::feed(std::string_view bytes) {
    pending_ += bytes;
    std::string_view rest = pending_;
    while (!rest.empty()) {
        const std::size_t used = rest[0] == '\x1b' ? escape(rest) : character(rest);
        if (used == 0) break;
        rest.remove_prefix(used);
    }
    pending_.erase(0, pending_.size() - rest.size());
}

std::string Emulator::text() const {
    std::string text;
    for (const std::u32string& row : page_.rows) text += support::encode_utf8(row) + '\n';
    return text;
}

std::size_t Emulator::character(std::string_view bytes) {
    const std::size_t length = std::max(1, std::countl_one(static_cast<unsigned char>(bytes[0])));
    if (bytes.size() < length) return 0;
    const char32_t glyph = support::decode_utf8(bytes.substr(0, length))[0];
    if (glyph == '\r') page_.x = 0;
    if (glyph == '\b') page_.x = std::max(0, page_.x - 1);
    if (glyph == '\t') page_.x = std::min(columns_ - 1, page_.x / 8 * 8 + 8);
    if (glyph == '\n') line_feed();
    if (glyph < ' ') return length;
    if (page_.x == columns_) {
        page_.x = 0;
        line_feed();
    }
    page_.rows[page_.y][page_.x++] = glyph;
    return length;
}

std::size_t Emulator::escape(std::string_view bytes) {
    if (bytes.size() < 2) return 0;
    if (bytes[1] == '(' || bytes[1] == ')') return bytes.size() < 3 ? 0 : 3;
    if (bytes[1] == 'M' && page_.y == region_top_)
        scroll(region_top_, -1);
    else if (bytes[1] == 'M')
        command('A', "");
    if (bytes[1] != '[') return 2;
    const std::size_t end = bytes.find_first_not_of("0123456789;?", 2);
    if (end == std::string_view::npos) return 0;
    command(bytes[end], bytes.substr(2, end - 2));
    return end + 1;
}

void Emulator::command(char verb, std::string_view parameters) {
    const int rows = static_cast<int>(page_.rows.size());
    if (parameters == "?25") cursor_visible_ = verb == 'h';
    if (parameters == "?1049" && verb == 'h' && !normal_) normal_ = page_;
    if (parameters == "?1049" && verb == 'l' && normal_) {
        page_ = *std::exchange(normal_, std::nullopt);
        resize(columns_, rows);
    }
    if (verb == 'm' || verb == 'h' || verb == 'l') return;

    const int first = support::parse_number<int>(support::take_until(parameters, ';')).value_or(0);
    const int second = support::parse_number<int>(parameters).value_or(0);
    const int count = std::max(1, first);
    int& x = page_.x;
    int& y = page_.y;
    std::u32string& row = page_.rows[y];
    switch (verb) {
    case 'H': x = second - 1; [[fallthrough]];
    case 'd': y = first - 1; break;
    case 'G': x = first - 1; break;
    case 'A': y -= count; break;
    case 'B': y += count; break;
    case 'C': x += count; break;
    case 'D': x -= count; break;
    case 'J': std::fill(page_.rows.begin() + y + 1, page_.rows.end(), std::u32string(columns_, ' ')); [[fallthrough]];
    case 'K': first == 1 ? row.replace(0, x + 1, x + 1, ' ') : row.erase(x); break;
    case 'P': row.erase(x, count); break;
    case '@': row.insert(x, count, ' '); break;
    case 'L': scroll(y, -count); break;
    case 'M': scroll(y, count); break;
    case 'S': scroll(region_top_, count); break;
    case 'T': scroll(region_top_, -count); break;
    case 'r':
        region_bottom_ = std::min(second == 0 ? rows : second, rows) - 1;
        region_top_ = std::min(count - 1, region_bottom_);
        x = y = 0;
        break;
    default: break;
    }
    row.resize(columns_, ' ');
    x = std::clamp(x, 0, columns_ - 1);
    y = std::clamp(y, 0, rows - 1);
}

void Emulator::scroll(int top, int count) {
    std::vector<std::u32string>& rows = page_.rows;
    for (int done = 0; done < std::abs(count) && top <= region_bottom_; ++done) {
        rows.erase(rows.begin() + (count > 0 ? top : region_bottom_));
        rows.insert(rows.begin() + (count > 0 ? region_bottom_ : top), std::u32string(columns_, ' '));
    }
}

void Emulator::line_feed() {
    if (page_.y == region_bottom_)
        scroll(region_top_, 1);
    else
        page_.y = std::min(page_.y + 1, static_cast<int>(page_.rows.size()) - 1);
}

} // namespace testing
