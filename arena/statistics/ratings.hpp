#pragma once

#include "arena/statistics/links.hpp"

#include <memory>
#include <optional>

namespace arena {

/// A 95% interval. An end is infinite where the results set no bound, as after a clean sweep.
struct Interval {
    double low = 0;
    double high = 0;

    bool holds(double value) const { return low <= value && value <= high; }
    /// Half of its width, or if it is open the distance from `value` to its one end.
    std::optional<double> error(double value) const;
};

struct Rating {
    std::optional<double> elo; ///< None for a bot that met nobody.
    std::optional<Interval> interval;
    int group = 0;        ///< Ratings compare only within a group, whose bots are linked by matches.
    bool in_mean = false; ///< Whether it is among the bots whose mean is 0.

    std::optional<double> error() const { return interval ? interval->error(*elo) : std::nullopt; }
};

/// Of one bot over another.
struct Lead {
    double elo = 0;
    Interval interval;
    double likelihood = 0; ///< That it is above 0.
};

/// What a fit must know of the bots, beyond their results.
struct Field {
    std::vector<bool> retired; ///< By number, as far as it goes.
    /// Whether the bots met unevenly by design, as in a league. The fit then tends to that of a round robin.
    bool is_uneven = false;
};

/// The Bradley-Terry fit. A round is one sample.
class RatingFit {
public:
    RatingFit(std::size_t bots, const RoundCounts& rounds, const Field& field = {});

    /// Without their intervals, which take most of the time.
    const std::vector<Rating>& ratings() const;
    std::vector<Rating> ratings_with_intervals() const;
    /// Nothing if they are in different groups, or one has played a single round.
    std::optional<Lead> lead(int bot, int other) const;

    const std::vector<Link>& links() const;
    /// In Elo: how far a pair's own lead typically is from that in the ratings. Zero unless the results show that.
    double style_spread() const;
    /// Whether they show it beyond doubt.
    bool has_styles() const;

private:
    class Model;
    std::shared_ptr<const Model> model_;
};

/// The share of the points that a bot takes from one that it leads by so many Elo.
double expected_share(double elo_lead);

/// Half of the 95% interval of a figure whose squared residuals over so many samples give this variance.
std::optional<double> half_interval(double variance, std::int64_t samples);

} // namespace arena
