#pragma once

#include "tui/canvas/pixels.hpp"
#include "worlds/picture.hpp"

#include <span>

/// How the things of a picture look on a terminal, at any scale.
namespace tui::grid {

using worlds::Effect;
using worlds::Look;
using worlds::Shape;

namespace ranks {
/// The shades of a heat map lie between the first two.
enum : int { ground, tint = 10, fill, trail, thing, tile, alarm, unit, landmark };
} // namespace ranks

constexpr Pixel ground{{235, Hue::white, true}};
constexpr Pixel lit{{236, Hue::white, true}, '.'};
constexpr Pixel hidden{{16, Hue::white, true}, '?', ranks::tint};

/// `player` is that of a piece, or of the look itself.
Pixel pixel_of(const Look& look, worlds::PlayerId player);
/// `age` runs from 0 to 1. A blast has its owner's colour, so that it is not taken for another player or a beast.
Pixel pixel_of(Effect::Kind kind, worlds::PlayerId owner, double age);

/// A step of a heat map.
struct Shade {
    std::int64_t from; ///< In thousandths of the full amount.
    Colour colour;
    char32_t sign;
};
std::span<const Shade> shades();
/// The scale is fixed, so that a board darkens as it is emptied.
Pixel heat(std::int64_t amount, std::int64_t full);

/// A cell that has one or more places of the terminal to itself.
void draw_block(Canvas block, Pixel pixel);

} // namespace tui::grid
