#include "tui/widgets/axis.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui {
namespace {

/// In steps, so that 0.3 counts as three of 0.1.
constexpr double rounding_slack = 1e-6;

} // namespace

Axis Axis::around(double low, double high, int most_steps, Bounds bounds) {
    if (!std::isfinite(high - low) || high < low) return {};
    if (high - low <= 1e-9 * std::abs(high)) {
        const double range = bounds.max - bounds.min;
        const double reach = std::isfinite(range) && range > 0 ? range / 10 : std::max(std::abs(high) / 10, 1.0);
        low -= reach;
        high += reach;
    }
    if (std::max(low, bounds.min) < std::min(high, bounds.max)) {
        low = std::max(low, bounds.min);
        high = std::min(high, bounds.max);
    } else {
        bounds = {};
    }
    most_steps = std::max(most_steps, 2);
    for (double unit = std::pow(10.0, std::floor(std::log10((high - low) / most_steps))); std::isnormal(unit);
         unit *= 10) {
        for (const double step : {unit, 2 * unit, 5 * unit}) {
            const Axis axis{std::max(step * std::floor(low / step + rounding_slack), bounds.min),
                            std::min(step * std::ceil(high / step - rounding_slack), bounds.max), step};
            if ((axis.high - axis.low) / step <= most_steps + rounding_slack && (!bounds.whole || step > 0.9))
                return axis;
        }
    }
    return {};
}

std::vector<double> Axis::ticks() const {
    const double first = std::ceil(low / step - rounding_slack);
    const auto count = static_cast<int>(std::floor(high / step + rounding_slack) - first) + 1;
    std::vector<double> all;
    for (int number = 0; number < count; ++number) all.push_back((first + number) * step);
    return all;
}

std::string Axis::label(double tick) const {
    if (tick == 0) return "0";
    const int decimals = std::max(static_cast<int>(std::ceil(-std::log10(step) - rounding_slack)), 0);
    return std::abs(tick) >= 1e7 || decimals > 6 ? fmt::format("{:.10g}", tick)
                                                 : fmt::format("{:.{}f}", tick, decimals);
}

} // namespace tui
