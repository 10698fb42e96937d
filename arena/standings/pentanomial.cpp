#include "arena/standings/pentanomial.hpp"

#include "arena/standings/ratings.hpp"

#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace arena {
namespace {

using Buckets = std::array<double, 5>;

constexpr Buckets pair_scores{0, 0.25, 0.5, 0.75, 1};
constexpr double normal_95 = 1.959964;
constexpr double empty_bucket = 0.001;
constexpr double imagined_pairs = 2;
constexpr double enough_differing_pairs = 100;

std::int64_t total_of(const Pentanomial& counts) { return std::reduce(counts.begin(), counts.end()); }

std::optional<double> elo_of(double score) {
    if (score <= 0 || score >= 1) return std::nullopt;
    return 400 * std::log10(score / (1 - score));
}

struct Moments {
    double mean = 0;
    double error = 0; ///< The standard error of that mean.
};

Moments moments_of(const Buckets& counts) {
    const double pairs = std::reduce(counts.begin(), counts.end());
    const double mean = std::inner_product(counts.begin(), counts.end(), pair_scores.begin(), 0.0) / pairs;
    double squares = 0;
    for (std::size_t bucket = 0; bucket < counts.size(); ++bucket)
        squares += counts[bucket] * std::pow(pair_scores[bucket] - mean, 2);
    return {mean, std::sqrt(squares) / pairs};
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
    const std::int64_t pairs = total_of(counts);
    if (pairs == 0) return {};
    Buckets weights{};
    std::ranges::copy(counts, weights.begin());
    PairEstimate result{.elo = elo_of(moments_of(weights).mean)};
    for (std::size_t bucket = 0; bucket < counts.size(); ++bucket)
        result.win_rate.add_rounds(2, 2 * pair_scores[bucket], counts[bucket]);

    // The normal approximation needs pairs that differ. Where few do, as in a short, lopsided or mostly drawn match,
    // it would claim a certainty that is not there. So imagined pairs are added at both ends, as in the Agresti-Coull
    // interval for a proportion. They fade as real pairs differ, until the formula is the plain one of fastchess.
    const auto differing = static_cast<double>(pairs - std::ranges::max(counts));
    const double imagined = imagined_pairs * std::max(0.0, 1 - differing / enough_differing_pairs);
    weights.front() += imagined;
    weights.back() += imagined;
    const auto [mean, error] = moments_of(weights);
    result.likelihood_of_superiority = std::erfc((0.5 - mean) / error / std::numbers::sqrt2) / 2;
    if (!result.elo || pairs < 2) return result;
    if (imagined > 0) {
        const double elo_per_score = 400 / std::numbers::ln10 / (mean * (1 - mean));
        result.elo_error = half_interval(error * error, pairs + 1).value_or(0) * elo_per_score +
                           std::abs(*result.elo - elo_of(mean).value_or(0));
    } else if (const auto low = elo_of(mean - normal_95 * error), high = elo_of(mean + normal_95 * error);
               low && high) {
        result.elo_error = (*high - *low) / 2;
    }
    return result;
}

/// The generalised sequential probability ratio test, on logistic Elo, as fishtest and fastchess run it.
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
