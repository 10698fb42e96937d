#include "arena/standings/pentanomial.hpp"

#include <boost/math/tools/roots.hpp>

#include <cmath>
#include <numbers>
#include <numeric>

namespace arena {
namespace {

using Buckets = std::array<double, 5>;

constexpr Buckets pair_scores{0, 0.25, 0.5, 0.75, 1};
constexpr double normal_95 = 1.959964;
constexpr double empty_bucket = 0.001;

std::int64_t total_of(const Pentanomial& counts) { return std::reduce(counts.begin(), counts.end()); }

std::optional<double> elo_of(double score) {
    if (score <= 0 || score >= 1) return std::nullopt;
    return 400 * std::log10(score / (1 - score));
}

/// The log-likelihood of the best distribution q whose mean score is that of `elo`, less that of the observed p.
/// With f = a - mean, q = p / (1 + t f), where t solves sum p f / (1 + t f) = 0.
double constrained_log_likelihood(const Buckets& counts, double elo) {
    const double mean = 1 / (1 + std::pow(10, -elo / 400));
    const auto sum_over_buckets = [&](auto term) {
        double sum = 0;
        for (std::size_t bucket = 0; bucket < counts.size(); ++bucket)
            sum += counts[bucket] * term(pair_scores[bucket] - mean);
        return sum;
    };
    const auto slope = [&](double t) { return sum_over_buckets([t](double f) { return f / (1 + t * f); }); };
    constexpr double short_of_the_pole = 1 - 1e-14;
    const auto [t, ignored] =
        boost::math::tools::bisect(slope, -short_of_the_pole / (1 - mean), short_of_the_pole / mean,
                                   [](double a, double b) { return b - a <= 1e-15 * (1 + std::abs(a)); });
    return sum_over_buckets([root = t](double f) { return -std::log1p(root * f); });
}

} // namespace

PairEstimate estimate(const Pentanomial& counts) {
    const auto pairs = static_cast<double>(total_of(counts));
    if (pairs == 0) return {};
    double mean = 0;
    for (std::size_t bucket = 0; bucket < counts.size(); ++bucket)
        mean += static_cast<double>(counts[bucket]) * pair_scores[bucket];
    mean /= pairs;
    double variance = 0;
    for (std::size_t bucket = 0; bucket < counts.size(); ++bucket)
        variance += static_cast<double>(counts[bucket]) / pairs * std::pow(pair_scores[bucket] - mean, 2);
    const double error = std::sqrt(variance / pairs);

    PairEstimate result{.elo = elo_of(mean)};
    if (const auto low = elo_of(mean - normal_95 * error), high = elo_of(mean + normal_95 * error); low && high)
        result.elo_error = (*high - *low) / 2;
    if (error > 0 || mean != 0.5)
        result.likelihood_of_superiority = std::erfc((0.5 - mean) / error / std::numbers::sqrt2) / 2;
    return result;
}

/// The usual quadratic shortcut is wildly wrong on sweeps, which are common between bots.
Sprt test_hypotheses(const Pentanomial& counts, const Hypotheses& hypotheses) {
    if (total_of(counts) == 0) return {hypotheses};
    Buckets filled{};
    std::ranges::transform(counts, filled.begin(),
                           [](std::int64_t count) { return count == 0 ? empty_bucket : static_cast<double>(count); });
    return {hypotheses, total_of(counts),
            constrained_log_likelihood(filled, hypotheses.elo1) - constrained_log_likelihood(filled, hypotheses.elo0)};
}

} // namespace arena
