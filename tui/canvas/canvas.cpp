#include "tui/canvas/canvas.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cwchar>

namespace tui {
namespace {

char32_t ascii_for(char32_t glyph) {
    constexpr std::u32string_view fancy = U"─│┌┐└┘·×←→↑↓▶‖★†…░▒▏▎▍▌▋▊▉█▁▂▃▄▅▆▇▀━╸╭╮╰╯┤┬◆●◀■▲△◇";
    constexpr std::string_view plain = "-|++++.x<>^v>|*+~#%    ####__..--=#=-++++++*o<#~:o";
    static_assert(fancy.size() == plain.size());
    if (glyph < 0x80) return glyph;
    const std::size_t index = fancy.find(glyph);
    return index == std::u32string_view::npos ? '?' : plain[index];
}

/// Less than 1 for what has no cell of its own: controls, combining marks and unassigned code points.
int columns_of(char32_t glyph) { return wcwidth(static_cast<wchar_t>(glyph)); }

} // namespace

Screenful::Screenful(int width, int height, Abilities abilities)
    : width_(width), height_(height), abilities_(abilities), cells_(static_cast<std::size_t>(width) * height) {}

std::string Screenful::text() const {
    std::u32string glyphs;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x)
            if (at(x, y).glyph != Cell::continuation) glyphs += at(x, y).glyph;
        glyphs += '\n';
    }
    return support::encode_utf8(glyphs);
}

void Screenful::set(int x, int y, char32_t glyph, Style style) {
    const int index = y * width_ + x;
    Cell& cell = cells_[index];
    // To cover half of a wide character is to erase the other half.
    if (cell.glyph == Cell::continuation) cells_[index - 1].glyph = ' ';
    if (x + 1 < width_ && cells_[index + 1].glyph == Cell::continuation) cells_[index + 1].glyph = ' ';
    if (!style.bg) style.bg = cell.style.bg;
    cell = {glyph, style};
}

Canvas::Canvas(Screenful& picture) : picture_(&picture), width_(picture.width()), height_(picture.height()) {}

Canvas Canvas::part(int x, int y, int width, int height) const {
    Canvas inner = *this;
    const int left = std::clamp(x, 0, width_);
    const int top = std::clamp(y, 0, height_);
    inner.left_ += left;
    inner.top_ += top;
    inner.width_ = std::clamp(x + width, left, width_) - left;
    inner.height_ = std::clamp(y + height, top, height_) - top;
    return inner;
}

Canvas Canvas::take_top(int rows) {
    const Canvas strip = part(0, 0, width_, rows);
    *this = part(0, strip.height_, width_, height_);
    return strip;
}

Canvas Canvas::take_bottom(int rows) {
    const Canvas strip = part(0, height_ - rows, width_, rows);
    height_ -= strip.height_;
    return strip;
}

Canvas Canvas::take_left(int columns) {
    const Canvas strip = part(0, 0, columns, height_);
    *this = part(strip.width_, 0, width_, height_);
    return strip;
}

Canvas Canvas::take_right(int columns) {
    const Canvas strip = part(width_ - columns, 0, columns, height_);
    width_ -= strip.width_;
    return strip;
}

void Canvas::put(int x, int y, char32_t glyph, Style style) const {
    if (!abilities().unicode) glyph = ascii_for(glyph);
    const int columns = columns_of(glyph);
    if (columns < 1 || x < 0 || y < 0 || x + columns > width_ || y >= height_) return;
    picture_->set(left_ + x, top_ + y, glyph, style);
    if (columns == 2) picture_->set(left_ + x + 1, top_ + y, Cell::continuation, style);
}

void Canvas::fill(char32_t glyph, Style style) const {
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x) put(x, y, glyph, style);
}

std::u32string Canvas::glyphs_of(std::string_view text) const {
    std::u32string glyphs = support::decode_utf8(support::printable(text));
    if (!abilities().unicode) std::ranges::transform(glyphs, glyphs.begin(), ascii_for);
    std::erase_if(glyphs, [](char32_t glyph) { return columns_of(glyph) == 0; });
    std::ranges::replace_if(glyphs, [](char32_t glyph) { return columns_of(glyph) < 0; }, U'?');
    return glyphs;
}

int Canvas::measure(std::string_view text) const {
    int columns = 0;
    for (const char32_t glyph : glyphs_of(text)) columns += columns_of(glyph);
    return columns;
}

std::size_t Canvas::write_glyphs(std::u32string_view glyphs, Style style) {
    std::size_t count = 0;
    for (; count < glyphs.size() && columns_of(glyphs[count]) <= width_; ++count)
        take_left(columns_of(glyphs[count])).put(0, 0, glyphs[count], style);
    return count;
}

Canvas& Canvas::write(std::string_view text, Style style) {
    const std::u32string glyphs = glyphs_of(text);
    if (write_glyphs(glyphs, style) < glyphs.size()) take_left(width_);
    return *this;
}

Canvas& Canvas::write_right(std::string_view text, Style style) {
    take_right(measure(text)).write(text, style);
    return *this;
}

void Canvas::write_centred(std::string_view text, Style style) const {
    part(std::max(0, (width_ - measure(text)) / 2), 0, width_, 1).write(text, style);
}

void Canvas::write_wrapped(std::string_view text, Style style) {
    const std::u32string glyphs = glyphs_of(text);
    std::u32string_view rest = glyphs;
    while (!rest.empty() && height_ > 0) {
        const Canvas line = take_top(1);
        Canvas pen = line;
        std::size_t count = pen.write_glyphs(rest, style);
        // Break at a space, unless that would waste much of the row.
        const std::size_t space = rest.rfind(' ', count);
        if (count < rest.size() && height_ > 0 && space != std::u32string_view::npos && space > count / 2) {
            line.fill(' ', style);
            Canvas(line).write_glyphs(rest.substr(0, space), style);
            count = space + 1;
        }
        rest.remove_prefix(count);
        if (!rest.empty() && height_ == 0) line.put(width_ - 1, 0, U'…', style);
    }
}

} // namespace tui
