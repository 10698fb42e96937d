#pragma once

#include "tui/canvas/canvas.hpp"

#include <span>

namespace tui::standings {

struct CoursePoint {
    double x = 0;
    double y = 0;
    double error = 0; ///< Half of the band's height.
};

/// A line within its band, with both axes. The points are in the order of x.
void draw_course(Canvas canvas, std::span<const CoursePoint> points, Colour colour, std::string_view unit = "games");

} // namespace tui::standings
