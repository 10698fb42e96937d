// The panel that a tuning run puts in the live view of many matches: how each parameter has moved, and where it is.

#pragma once

#include "tui/standings/chart.hpp"
#include "tui/widgets/frames.hpp"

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
    bool whole = false;
};

/// Whether the bot is gaining.
struct Gain {
    std::string verdict;
    Colour colour = colours::bright; ///< Of the verdict.
    std::string evidence;
    std::string unit;
    std::vector<standings::CoursePoint> points;
};

/// The gain, and then a chart for each course if there is room, and otherwise a line.
void draw_courses(Canvas canvas, Frames frames, const Gain& gain, std::span<const Course> courses);

} // namespace tui::tuning
