// Drawing without a terminal. Make a `Screenful`, wrap it in a `Canvas`, and split that into a part for each thing that
// draws. A canvas takes any bytes and keeps only printable glyphs, so a bot's text needs no cleaning first. style.hpp
// has the colours, pixels.hpp draws maps, and key.hpp names the keys.

#pragma once

#include "tui/canvas/style.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tui {

/// What the terminal can show.
struct Abilities {
    int colours = 256; ///< 256, 8 or 0.
    bool unicode = true;
};

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

/// A rectangle in a picture's own coordinates. Unlike a canvas, it may outlive the picture.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool holds(Point point) const {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
};

struct Cell {
    /// Stands in the second column of a wide character.
    static constexpr char32_t continuation = 0;

    char32_t glyph = ' ';
    Style style{.bg = colours::paper};
};

/// A screenful of cells. It holds only glyphs that are safe to print, and never half of a wide one.
class Screenful {
public:
    Screenful(int width, int height, Abilities abilities = {});

    int width() const { return width_; }
    int height() const { return height_; }
    const Abilities& abilities() const { return abilities_; }
    const Cell& at(int x, int y) const { return cells_[y * width_ + x]; }
    /// The glyphs, as lines of UTF-8.
    std::string text() const;

private:
    friend class Canvas;
    void set(int x, int y, char32_t glyph, Style style);

    int width_;
    int height_;
    Abilities abilities_;
    std::vector<Cell> cells_;
};

/// A rectangle of a picture, with coordinates of its own. What is drawn outside it is cut off.
/// Text may be any bytes; without Unicode, lines, blocks and arrows turn into ASCII by themselves.
class Canvas {
public:
    explicit Canvas(Screenful& picture);

    int width() const { return width_; }
    int height() const { return height_; }
    const Abilities& abilities() const { return picture_->abilities(); }

    Area area() const { return {left_, top_, width_, height_}; }
    /// What is drawn at a place within it.
    const Cell& at(int x, int y) const { return picture_->at(left_ + x, top_ + y); }

    /// Cut to fit inside this canvas.
    Canvas part(int x, int y, int width, int height) const;
    Canvas part(const Area& area) const { return part(area.x - left_, area.y - top_, area.width, area.height); }
    Canvas row(int y) const { return part(0, y, width_, 1); }
    /// These four split a strip off this canvas, which keeps the rest.
    Canvas take_top(int rows);
    Canvas take_bottom(int rows);
    Canvas take_left(int columns);
    Canvas take_right(int columns);

    void put(int x, int y, char32_t glyph, Style style = {}) const;
    void fill(char32_t glyph, Style style = {}) const;
    /// Writes on the top row, and splits off the columns that it took, so that calls chain.
    Canvas& write(std::string_view text, Style style = {});
    Canvas& write_right(std::string_view text, Style style = {});
    void write_centred(std::string_view text, Style style = {}) const;
    /// Fills row after row, and splits off the rows that it took.
    void write_wrapped(std::string_view text, Style style = {});
    /// The columns that `write` would take, given room.
    int measure(std::string_view text) const;

private:
    std::u32string glyphs_of(std::string_view text) const;
    /// Returns how many of the glyphs it had room for.
    std::size_t write_glyphs(std::u32string_view glyphs, Style style);

    Screenful* picture_;
    int left_ = 0;
    int top_ = 0;
    int width_;
    int height_;
};

} // namespace tui
