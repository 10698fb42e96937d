#pragma once

#include "tui/canvas/canvas.hpp"

namespace tui {

struct Pixel {
    Colour colour = colours::paper;
    char32_t sign = ' '; ///< Stands for it on a terminal without 256 colours and Unicode.
    int rank = 0;        ///< Where two meet, the higher shows.
};

/// A picture of square dots, two to a cell of the terminal.
class Pixels {
public:
    Pixels(int width, int height, Pixel ground = {});

    /// Whether both dots of a cell show, and not only the sign of the one that ranks higher.
    static bool in_colour(const Abilities& abilities) { return abilities.unicode && abilities.colours == 256; }

    /// Paints those dots of the rectangle that rank lower.
    void paint(int x, int y, int width, int height, Pixel pixel);
    void draw(Canvas canvas) const;

private:
    int width_;
    int height_;
    std::vector<Pixel> pixels_;
};

/// The nearest that terminals have to 0xRRGGBB.
Colour colour_from_rgb(std::uint32_t rgb);

} // namespace tui
