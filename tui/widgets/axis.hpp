#pragma once

#include <cmath>
#include <string>
#include <vector>

namespace tui {

/// What a charted quantity can be.
struct Bounds {
    double min = -HUGE_VAL;
    double max = HUGE_VAL;
    bool whole = false;
};

/// The range of a chart, with labels at the multiples of a round step.
struct Axis {
    /// The narrowest one that holds the values, stays within the bounds, and has at most so many steps, or two.
    static Axis around(double low, double high, int most_steps, Bounds bounds = {});

    std::vector<double> ticks() const;
    std::string label(double tick) const;
    /// From 0 at `low` to 1 at `high`.
    double share_of(double value) const { return (value - low) / (high - low); }

    double low = 0;
    double high = 1;
    double step = 1;
};

} // namespace tui
