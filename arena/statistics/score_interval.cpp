#include "arena/statistics/score_interval.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/tools/roots.hpp>

#include <cmath>

namespace arena {

ScoreInterval::ScoreInterval(std::vector<Moving> moving, double information, double variance, double rounds,
                             double shrinkage)
    : moving_(std::move(moving)), steady_information_(information),
      dispersion_(variance * rounds / (rounds - 1) * information),
      standard_error_(std::sqrt(dispersion_ / information)), freedom_(rounds - 1), shrinkage_(shrinkage) {
    for (const auto& [games, lead, slope] : moving_)
        steady_information_ -= games * slope * slope * chance_to_win(lead) * chance_to_win(-lead);
    steady_information_ = std::max(steady_information_, 0.0);
}

double ScoreInterval::surprise_at(double shift) const {
    double points = steady_information_ * shift;
    double information = steady_information_;
    for (const auto& [games, lead, slope] : moving_) {
        const double chance = chance_to_win(lead + slope * shift);
        points += games * slope * (chance - chance_to_win(lead));
        information += games * slope * slope * chance * (1 - chance);
    }
    return points / std::sqrt(std::max(dispersion_ * information, 1e-300));
}

Interval ScoreInterval::reach() const {
    constexpr double farthest = 40;
    const double most = quantile(boost::math::students_t(freedom_), 0.975);
    const auto end_towards = [&](double sign) {
        const auto excess = [&](double distance) { return std::min(sign * surprise_at(sign * distance), 1e6) - most; };
        double far = std::min(most * standard_error_, 1.0);
        while (far < farthest && excess(far) < 0) far *= 2;
        if (far >= farthest) return sign * HUGE_VAL;
        std::uintmax_t steps = 30;
        const auto [low, high] =
            boost::math::tools::toms748_solve(excess, 0.0, far, boost::math::tools::eps_tolerance<double>(24), steps);
        return sign * ((low + high) / 2 + std::max(sign * shrinkage_, 0.0));
    };
    return standard_error_ > 0 ? Interval{end_towards(-1), end_towards(1)} : Interval();
}

double ScoreInterval::likelihood_above(double distance) const {
    return cdf(boost::math::students_t(freedom_), std::clamp(-surprise_at(-distance), -1e6, 1e6));
}

} // namespace arena
