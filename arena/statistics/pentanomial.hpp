#pragma once

#include "arena/statistics/ratings.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

/// Two bots, judged by pairs of matches with one seed and swapped seats.
namespace arena {

/// How many pairs gave the first bot 0, 1/4, 1/2, 3/4 and all of the points.
using Pentanomial = std::array<std::int64_t, 5>;

/// How many pairs gave the first bot each share of the points. With several seats a bot, any share is possible.
class PairShares {
public:
    PairShares() = default;
    explicit PairShares(const Pentanomial& counts);

    void add(double share, double pairs = 1);
    /// From the other bot's side.
    PairShares reversed() const;
    /// Each share counts as the nearest quarter.
    Pentanomial pentanomial() const;
    const std::map<double, double>& counts() const { return counts_; }
    double total() const;

    /// The share of the pairs that do not merely repeat others.
    double evidence = 1;

private:
    std::map<double, double> counts_;
};

struct PairEstimate {
    std::optional<double> elo;
    std::optional<double> elo_error;  ///< Half of the 95% interval.
    std::optional<Interval> interval; ///< Also after a sweep, which has no Elo.
    std::optional<double> likelihood_of_superiority;
    std::optional<double> share; ///< Of the points.

    /// The lead's interval as shares of the points.
    std::optional<std::pair<double, double>> share_interval() const;
};

PairEstimate estimate(const PairShares& shares);

/// Is the first bot `elo1` stronger, or no more than `elo0`?
struct Hypotheses {
    double elo0 = 0;
    double elo1 = 0;
};

/// The state of the sequential probability ratio test.
struct Sprt {
    /// ln 19, for error rates of 5% each way.
    static constexpr double bound = 2.9444389791664403;

    Hypotheses hypotheses;
    std::int64_t pairs = 0;
    double llr = 0;
    std::string tested; ///< The bot's name.

    bool stronger() const { return llr >= bound; }
    bool decided() const { return stronger() || llr <= -bound; }
    std::string_view verdict() const { return stronger() ? "stronger" : decided() ? "not_stronger" : "undecided"; }
};

/// Of the mean share being `high` rather than `low`. There must be a share.
double log_likelihood_ratio(const PairShares& shares, double low, double high);
Sprt test_hypotheses(const PairShares& shares, const Hypotheses& hypotheses);

} // namespace arena
