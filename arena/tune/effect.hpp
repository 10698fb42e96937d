#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace arena::tune {

/// A parameter seems not to matter once the results exclude an effect of this size.
constexpr double elo_worth_having = 20;

/// How fast a lead grows with the log-odds of winning. What one version wins, the other loses, so it counts twice.
constexpr double lead_slope_between_versions = 0.5;

/// What one parameter does to the results. It regresses each round's lead on the differences between the two versions'
/// values and between their squares, so that it sees a slope as well as a peak.
class Effect {
public:
    /// The values are less the parameter's start.
    void add(double first, double second, double lead);
    /// Whether chance would seldom give such a fit.
    bool shows() const;
    /// With 95% confidence, no value among those tried has a larger mean lead over another.
    double largest_lead() const;
    /// Whether that is less than `elo_worth_having`, where a lead grows so fast with the log-odds of winning.
    bool is_negligible(double lead_slope) const;

private:
    /// Sums of products of the two differences: the first squared, both, the second squared.
    using Products = std::array<double, 3>;

    double largest_lead_between(double first, double second) const;

    std::array<double, 2> fit_{}; ///< The sums of each difference times the lead.
    Products spread_{};
    Products variance_{}; ///< Each round weighs as its lead squared.
    std::int64_t rounds_ = 0;
    double lowest_ = HUGE_VAL;
    double highest_ = -HUGE_VAL;
};

} // namespace arena::tune
