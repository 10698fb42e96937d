#pragma once

#include <array>

namespace arena::tune {

/// Tests whether one parameter has any effect. It regresses each round's lead on the differences between the two
/// versions' values and between their squares, so that it sees a slope as well as a peak.
class Effect {
public:
    /// The values are places in the range, from 0 to 1, less that of the start.
    void add(double first, double second, double lead);
    /// Whether chance would seldom give such a fit.
    bool shows() const;

private:
    std::array<double, 2> fit_{};      ///< The sums of each difference times the lead.
    std::array<double, 3> variance_{}; ///< The sums of their products: first squared, both, second squared.
};

} // namespace arena::tune
