// The panel that a tuning run puts in the live view of many matches: how each parameter has moved, and where it is.

#pragma once

#include "tui/standings/chart.hpp"

namespace tui::tuning {

/// One parameter.
struct Course {
    std::string name;
    std::string value; ///< Its best, as far as is known.
    double start = 0;
    double min = 0;
    double max = 0;
    double tried_low = 0; ///< What the two versions play now.
    double tried_high = 0;
    std::vector<standings::CoursePoint> points; ///< Of the value, by games. There is at least one.
};

/// A chart for each course if there is room, and otherwise a line. A `status` that is not empty goes above them.
void draw_courses(Canvas canvas, std::span<const Course> courses, std::string_view status);

} // namespace tui::tuning
