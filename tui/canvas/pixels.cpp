#include "tui/canvas/pixels.hpp"

#include <algorithm>

namespace tui {

Pixels::Pixels(int width, int height, Pixel ground)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, ground) {}

void Pixels::paint(int x, int y, int width, int height, Pixel pixel) {
    for (int row = std::max(y, 0); row < std::min(y + height, height_); ++row)
        for (int column = std::max(x, 0); column < std::min(x + width, width_); ++column)
            if (Pixel& old = pixels_[row * width_ + column]; pixel.rank > old.rank) old = pixel;
}

void Pixels::draw(Canvas canvas) const {
    for (int y = 0; y < height_; y += 2) {
        for (int x = 0; x < width_; ++x) {
            const Pixel& top = pixels_[y * width_ + x];
            const Pixel bottom = y + 1 < height_ ? pixels_[(y + 1) * width_ + x] : Pixel{};
            const Pixel& chief = bottom.rank > top.rank ? bottom : top;
            if (in_colour(canvas.abilities()))
                canvas.put(x, y / 2, top.colour == bottom.colour ? U' ' : U'▀', {top.colour, bottom.colour});
            else
                canvas.put(x, y / 2, chief.sign, {chief.colour});
        }
    }
}

Colour colour_from_rgb(std::uint32_t rgb) {
    // The levels of xterm's colour cube are 0, 95, 135, 175, 215 and 255.
    const auto level = [&](int shift) {
        const int value = static_cast<int>(rgb >> shift & 0xff);
        return value < 48 ? 0 : std::max(1, (value - 35) / 40);
    };
    const int red = level(16);
    const int green = level(8);
    const int blue = level(0);
    const int peak = std::max({red, green, blue});
    const auto lit = [&](int channel) { return 4 * channel >= 3 * peak ? 1 : 0; };
    return {static_cast<std::uint8_t>(16 + 36 * red + 6 * green + blue),
            static_cast<Hue>(lit(red) + 2 * lit(green) + 4 * lit(blue))};
}

} // namespace tui
