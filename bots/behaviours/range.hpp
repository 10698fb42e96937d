#pragma once

#include <limits>

namespace bots::behaviours {

/// The values that a number can have, with both ends.
struct Range {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    bool whole = false;

    bool empty() const { return least > most; }
};

constexpr Range whole_numbers{.whole = true};
constexpr Range counts{.least = 0, .whole = true};
constexpr Range truths{0, 1, true};

} // namespace bots::behaviours
