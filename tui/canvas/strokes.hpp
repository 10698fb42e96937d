#pragma once

#include "tui/canvas/canvas.hpp"

namespace tui {

/// Thin lines, in Braille dots: two across and four down in a cell of the terminal. A cell has the colour of the last
/// line through it.
class Strokes {
public:
    explicit Strokes(Canvas canvas);

    /// In dots.
    Point size() const { return {2 * canvas_.width(), 4 * canvas_.height()}; }
    /// The `sign` stands for it on a terminal that may have no such dots.
    void line(Point from, Point to, Colour colour, char32_t sign);
    void draw() const;

private:
    struct Dots {
        unsigned bits = 0;
        Colour colour;
        char32_t sign = ' ';
    };

    Canvas canvas_;
    std::vector<Dots> cells_;
};

} // namespace tui
