#pragma once

#include "tui/eight_d/section.hpp"
#include "tui/layout.hpp"

#include <array>

namespace tui::eight_d {

/// Where a picture of the world is taken from.
struct Camera {
    SeatId followed = 0;
    /// From the followed bot to the middle of the picture. Drawing cuts these back to what the world's edges allow.
    int pan_across = 0;
    int pan_down = 0;
    /// Of the slice: across and down within a small grid, then from grid to grid.
    std::array<int, 4> slice_axes{0, 1, 2, 3};
};

/// Four planes through the followed bot, which together hold all 16 of its neighbours.
void draw_planes(Canvas canvas, const World& world, Camera& camera, Layout& layout);
/// A four-dimensional slice through the followed bot, as a grid of grids.
void draw_slice(Canvas canvas, const World& world, Camera& camera, Layout& layout);

} // namespace tui::eight_d
