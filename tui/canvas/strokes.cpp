#include "tui/canvas/strokes.hpp"

#include "tui/canvas/pixels.hpp"

#include <algorithm>
#include <array>

namespace tui {

Strokes::Strokes(Canvas canvas) : canvas_(canvas), cells_(static_cast<std::size_t>(canvas.width()) * canvas.height()) {}

void Strokes::line(Point from, Point to, Colour colour, char32_t sign) {
    constexpr std::array<std::array<unsigned, 2>, 4> bit_of_dot{{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    const auto between = [&](int start, int end, int step) {
        return (2 * (start * (steps - step) + end * step) + steps) / (2 * steps);
    };
    for (int step = 0; step <= steps; ++step) {
        const Point dot{between(from.x, to.x, step), between(from.y, to.y, step)};
        if (!Area{0, 0, size().x, size().y}.holds(dot)) continue;
        Dots& cell = cells_[dot.y / 4 * canvas_.width() + dot.x / 2];
        cell = {cell.bits | bit_of_dot[dot.y % 4][dot.x % 2], colour, sign};
    }
}

void Strokes::draw() const {
    constexpr char32_t braille = 0x2800;
    const bool dotted = Pixels::in_colour(canvas_.abilities());
    for (int y = 0; y < canvas_.height(); ++y)
        for (int x = 0; x < canvas_.width(); ++x)
            if (const Dots& cell = cells_[y * canvas_.width() + x]; cell.bits != 0)
                canvas_.put(x, y, dotted ? braille + cell.bits : cell.sign, {cell.colour});
}

} // namespace tui
