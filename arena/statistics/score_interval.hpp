#pragma once

#include "arena/statistics/ratings.hpp"

namespace arena {

/// Wilson's score interval, for any figure of a fit. It holds the values at which the points that were taken are no
/// surprise. Since even games vary more than lopsided ones, it is short on the side of a level result.
class ScoreInterval {
public:
    /// A link whose chance changes with the figure.
    struct Moving {
        double games;
        double lead;  ///< In logits.
        double slope; ///< How far its lead moves with the figure.
    };

    /// `information` is that of all links on the figure, which is in logits, and `variance` that of its estimate.
    /// Imagined draws have pulled the estimate in by `shrinkage`, so the end on that side lies so much further out.
    ScoreInterval(std::vector<Moving> moving, double information, double variance, double rounds, double shrinkage);

    /// The distances of its ends from the estimate.
    Interval reach() const;
    /// That the figure is above the estimate less `distance`.
    double likelihood_above(double distance) const;

private:
    /// In standard errors, if the figure were so far from its estimate.
    double surprise_at(double shift) const;

    std::vector<Moving> moving_;
    double steady_information_; ///< Of the other links.
    double dispersion_;
    double standard_error_;
    double freedom_;
    double shrinkage_;
};

} // namespace arena
