#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <numbers>
#include <optional>
#include <vector>

namespace arena {

constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// How two bots did against each other in one round.
struct Meeting {
    std::uint16_t first = 0;
    std::uint16_t second = 0;
    float games = 0;
    float points = 0; ///< The first's: 1 for each win, and half for a tie.
    auto operator<=>(const Meeting&) const = default;
};

/// How many rounds went each way. Few ways are possible between two bots, so this stays small.
using RoundCounts = std::map<std::vector<Meeting>, std::int64_t>;

struct Rating {
    std::optional<double> elo;   ///< None for a bot that met nobody.
    std::optional<double> error; ///< Half of the 95% interval.
    int group = 0;               ///< Ratings compare only within a group, whose bots are linked by matches.
};

/// The share of the points that a bot takes from one that it leads by so many Elo.
double expected_share(double elo_lead);

/// The Bradley-Terry fit, with a mean of 0 in each group. A round is one sample.
std::vector<Rating> fit_ratings(std::size_t bots, const RoundCounts& rounds);

/// Half of the 95% interval of a figure whose squared residuals over so many samples give this variance.
std::optional<double> half_interval(double variance, std::int64_t samples);

} // namespace arena
