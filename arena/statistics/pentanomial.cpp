#include "arena/statistics/pentanomial.hpp"

#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>

namespace arena {
namespace {

using Buckets = std::map<double, double>;

constexpr double normal_95 = 1.959964;
constexpr double empty_bucket = 0.001;
constexpr double imagined_pairs = 2;
constexpr double enough_differing_pairs = 100;

double sum_over(const Buckets& counts, const std::function<double(double)>& term) {
    double sum = 0;
    for (const auto& [share, count] : counts) sum += count * term(share);
    return sum;
}

Buckets as_evidence(const PairShares& shares) {
    Buckets counts = shares.counts();
    for (auto& [share, count] : counts) count *= shares.evidence;
    return counts;
}

std::optional<double> elo_of(double score) {
    if (score <= 0 || score >= 1) return std::nullopt;
    return 400 * std::log10(score / (1 - score));
}

struct Moments {
    double mean = 0;
    double error = 0; ///< The standard error of that mean.
};

Moments moments_of(const Buckets& counts) {
    const double pairs = sum_over(counts, [](double) { return 1; });
    const double mean = sum_over(counts, std::identity()) / pairs;
    return {mean, std::sqrt(sum_over(counts, [&](double share) { return std::pow(share - mean, 2); })) / pairs};
}

/// The log-likelihood of the best distribution q with this mean, less that of the observed p.
/// With f = a - mean, q = p / (1 + t f), where t solves sum p f / (1 + t f) = 0.
double constrained_log_likelihood(const Buckets& counts, double mean) {
    const auto sum_over_buckets = [&](auto term) {
        double sum = 0;
        for (const auto& [share, count] : counts) sum += count * term(share - mean);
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

PairShares::PairShares(const Pentanomial& counts) {
    for (int quarters = 0; quarters <= 4; ++quarters)
        if (counts.at(quarters) > 0) add(quarters / 4.0, static_cast<double>(counts.at(quarters)));
}

void PairShares::add(double share, double pairs) {
    constexpr double steps = 1 << 16; // So that equal shares are one, however they were added up.
    counts_[std::round(share * steps) / steps] += pairs;
}

PairShares PairShares::reversed() const {
    PairShares other;
    other.evidence = evidence;
    for (const auto& [share, count] : counts_) other.add(1 - share, count);
    return other;
}

Pentanomial PairShares::pentanomial() const {
    Pentanomial counts{};
    for (const auto& [share, count] : counts_) counts.at(2 + std::lround(4 * share - 2)) += std::llround(count);
    return counts;
}

double PairShares::total() const {
    return sum_over(counts_, [](double) { return 1; });
}

PairEstimate estimate(const PairShares& shares) {
    if (shares.total() == 0) return {};
    Buckets weights = as_evidence(shares);
    const std::int64_t pairs = std::max<std::int64_t>(std::llround(shares.total() * shares.evidence), 1);
    const double seen = moments_of(weights).mean;
    PairEstimate result{.elo = elo_of(seen), .share = seen};
    const double commonest = std::ranges::max(std::views::values(weights));

    // The normal approximation needs pairs that differ. Where few do, as in a short, lopsided or mostly drawn match,
    // it would claim a certainty that is not there. So imagined pairs are added at both ends, as in the Agresti-Coull
    // interval for a proportion. They fade as real pairs differ, until the formula is the plain one of fastchess.
    const auto differing = shares.total() * shares.evidence - commonest;
    const double imagined = imagined_pairs * std::max(0.0, 1 - differing / enough_differing_pairs);
    weights[0] += imagined;
    weights[1] += imagined;
    const auto [mean, error] = moments_of(weights);
    result.likelihood_of_superiority = std::erfc((0.5 - mean) / error / std::numbers::sqrt2) / 2;
    if (pairs < 2) return result;
    const auto elo_at = [](double share) { return elo_of(share).value_or(share > 0.5 ? HUGE_VAL : -HUGE_VAL); };
    if (!result.elo) {
        // A sweep has an exact answer, that of Clopper and Pearson.
        const double bound = elo_at(std::pow(0.025, 1 / static_cast<double>(pairs)));
        const double luck = std::pow(0.5, pairs);
        result.interval = seen > 0.5 ? Interval{bound, HUGE_VAL} : Interval{-HUGE_VAL, -bound};
        result.likelihood_of_superiority = seen > 0.5 ? 1 - luck : luck;
    } else if (imagined > 0) {
        const auto freedom = static_cast<double>(pairs);
        result.likelihood_of_superiority =
            cdf(boost::math::students_t(freedom), (mean - 0.5) / error / std::sqrt((freedom + 1) / freedom));
        const double reach = half_interval(error * error, pairs + 1).value_or(0);
        result.interval = {elo_at(std::min(mean - reach, seen)), elo_at(std::max(mean + reach, seen))};
        result.elo_error = reach * elo_per_logit / (mean * (1 - mean)) + std::abs(*result.elo - elo_at(mean));
    } else {
        result.interval = {elo_at(mean - normal_95 * error), elo_at(mean + normal_95 * error)};
        if (std::isfinite(result.interval->high - result.interval->low)) result.elo_error = result.interval->error(0);
    }
    return result;
}

std::optional<std::pair<double, double>> PairEstimate::share_interval() const {
    if (!share) return std::nullopt;
    return interval ? std::pair(expected_share(interval->low), expected_share(interval->high)) : std::pair(0.0, 1.0);
}

/// The usual quadratic shortcut is wildly wrong on sweeps, which are common between bots, and on rare failures.
double log_likelihood_ratio(const PairShares& shares, double low, double high) {
    Buckets filled = as_evidence(shares);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) filled.emplace(share, empty_bucket);
    return constrained_log_likelihood(filled, high) - constrained_log_likelihood(filled, low);
}

/// The generalised sequential probability ratio test, on logistic Elo, as fishtest and fastchess run it.
Sprt test_hypotheses(const PairShares& shares, const Hypotheses& hypotheses) {
    if (shares.total() == 0) return {hypotheses};
    return {hypotheses, std::llround(shares.total()),
            log_likelihood_ratio(shares, expected_share(hypotheses.elo0), expected_share(hypotheses.elo1))};
}

} // namespace arena
