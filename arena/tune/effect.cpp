#include "arena/tune/effect.hpp"

#include <algorithm>
#include <numbers>

namespace arena::tune {
namespace {

/// With two degrees of freedom.
constexpr double chi_squared_95 = 5.991;
/// Level rounds have no variance, but a few of them prove nothing. With so many imagined wins, N level rounds bound a
/// lead by 3 / N, as the rule of three does.
constexpr double imagined_wins = 1.5;
constexpr int intervals_compared = 8;

/// What is left of the second difference once the first is accounted for. Two values alone leave nothing.
double own_bend_of(const std::array<double, 3>& products) {
    const double left = products[2] - products[1] / products[0] * products[1];
    return left > 1e-9 * products[2] ? left : 0;
}

} // namespace

void Effect::add(double first, double second, double lead) {
    if (first == second) return;
    const double slope = first - second;
    const double bend = first * first - second * second;
    fit_ = {fit_[0] + lead * slope, fit_[1] + lead * bend};
    const Products products{slope * slope, slope * bend, bend * bend};
    for (std::size_t term = 0; term < products.size(); ++term) {
        spread_[term] += products[term];
        variance_[term] += lead * lead * products[term];
    }
    ++rounds_;
    lowest_ = std::min({lowest_, first, second});
    highest_ = std::max({highest_, first, second});
}

/// The score test with a robust variance, which is chi-squared if there is no effect.
bool Effect::shows() const {
    if (variance_[0] == 0) return false;
    const double bend = fit_[1] - variance_[1] / variance_[0] * fit_[0];
    const double bend_variance = own_bend_of(variance_);
    return fit_[0] * fit_[0] / variance_[0] + (bend_variance > 0 ? bend * bend / bend_variance : 0) > chi_squared_95;
}

/// The far end of Scheffé's interval, which holds for all pairs of values at once, with a sandwich variance.
double Effect::largest_lead_between(double first, double second) const {
    const double slope = first - second;
    const double bend_per_slope = spread_[1] / spread_[0];
    const double own_bend = own_bend_of(spread_);
    const double of_bend = own_bend > 0 ? slope * (first + second - bend_per_slope) / own_bend : 0;
    const double of_slope = slope / spread_[0] - bend_per_slope * of_bend;
    const auto weighed = [&](const Products& sums) {
        return of_slope * of_slope * sums[0] + 2 * of_slope * of_bend * sums[1] + of_bend * of_bend * sums[2];
    };
    const double variance = weighed(variance_) + imagined_wins * weighed(spread_) / static_cast<double>(rounds_);
    return std::abs(of_slope * fit_[0] + of_bend * fit_[1]) + std::sqrt(chi_squared_95 * std::max(variance, 0.0));
}

double Effect::largest_lead() const {
    if (spread_[0] == 0) return HUGE_VAL;
    const auto value_at = [&](double point) { return std::lerp(lowest_, highest_, point / intervals_compared); };
    double largest = 0;
    for (int first = 1; first <= intervals_compared; ++first)
        for (int second = 0; second < first; ++second)
            largest = std::max(largest, largest_lead_between(value_at(first), value_at(second)));
    return largest;
}

bool Effect::is_negligible(double lead_slope) const {
    return largest_lead() < lead_slope * elo_worth_having * std::numbers::ln10 / 400;
}

} // namespace arena::tune
