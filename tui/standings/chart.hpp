#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/widgets/axis.hpp"

#include <span>
#include <vector>

namespace tui::standings {

struct CoursePoint {
    double x = 0;
    double y = 0;
    double error = 0; ///< Half of the band's height.
};

/// A course that grows, in bounded memory. Its points stay evenly spread.
class CourseLog {
public:
    void add(const CoursePoint& point);
    const std::vector<CoursePoint>& points() const { return points_; }

private:
    std::vector<CoursePoint> points_;
    double spacing_ = 1; ///< The fewest games between two points, apart from the last.
};

/// Its points are in the order of x, which counts games.
struct ChartLine {
    std::span<const CoursePoint> points;
    Colour colour;
};

/// A line within its band, with both axes, and any `others` behind it. Where 0 is in range, a rule marks it.
void draw_course(Canvas canvas, ChartLine line, Bounds bounds = {}, std::span<const ChartLine> others = {});

} // namespace tui::standings
