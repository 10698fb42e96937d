#include "arena/tune/effect.hpp"

namespace arena::tune {

void Effect::add(double first, double second, double lead) {
    const double slope = lead * (first - second);
    const double bend = lead * (first * first - second * second);
    fit_ = {fit_[0] + slope, fit_[1] + bend};
    variance_ = {variance_[0] + slope * slope, variance_[1] + slope * bend, variance_[2] + bend * bend};
}

/// The score test with a robust variance, which is chi-squared with two degrees of freedom if there is no effect.
bool Effect::shows() const {
    constexpr double chi_squared_95 = 5.991;
    if (variance_[0] == 0) return false;
    const double bend_per_slope = variance_[1] / variance_[0];
    const double bend = fit_[1] - bend_per_slope * fit_[0];
    const double bend_variance = variance_[2] - bend_per_slope * variance_[1];
    const bool has_own_bend = bend_variance > 1e-9 * variance_[2]; // Two values alone cannot show one.
    return fit_[0] * fit_[0] / variance_[0] + (has_own_bend ? bend * bend / bend_variance : 0) > chi_squared_95;
}

} // namespace arena::tune
