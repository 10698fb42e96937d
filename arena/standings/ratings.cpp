#include "arena/standings/ratings.hpp"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <valarray>

namespace arena {
namespace {

using Vector = std::valarray<double>;
using Matrix = std::vector<Vector>;

constexpr double elo_per_logit = 400 / std::numbers::ln10;
/// Each bot is given one drawn game against an average bot. It keeps the rating of a clean sweep finite, and its
/// variance keeps the interval of one from shrinking to nothing.
constexpr double prior_points = 0.5;
constexpr double prior_variance = 0.25;

double chance_to_win(double lead) { return 1 / (1 + std::exp(-lead)); }

double surprise(const Meeting& meeting, const Vector& strengths) {
    return meeting.points - meeting.games * chance_to_win(strengths[meeting.first] - strengths[meeting.second]);
}

/// Gauss-Jordan, in place. A positive definite matrix needs no pivoting.
void invert(Matrix& matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        matrix[pivot] /= std::exchange(matrix[pivot][pivot], 1);
        for (std::size_t row = 0; row < matrix.size(); ++row)
            if (row != pivot) matrix[row] -= std::exchange(matrix[row][pivot], 0) * matrix[pivot];
    }
}

Vector operator*(const Matrix& matrix, const Vector& vector) {
    Vector product(matrix.size());
    for (std::size_t row = 0; row < matrix.size(); ++row) product[row] = (matrix[row] * vector).sum();
    return product;
}

/// One step of Newton's method on the log-likelihood. Leaves the inverse of the information matrix in `inverse`.
Vector newton_step(const RoundCounts& rounds, const Vector& strengths, Matrix& inverse) {
    const std::size_t bots = strengths.size();
    Vector gradient(bots);
    inverse.assign(bots, Vector(bots));
    for (std::size_t bot = 0; bot < bots; ++bot) {
        const double chance = chance_to_win(strengths[bot]);
        gradient[bot] = prior_points - chance;
        inverse[bot][bot] = chance * (1 - chance);
    }
    for (const auto& [meetings, count] : rounds) {
        for (const auto& [first, second, games, points] : meetings) {
            const double chance = chance_to_win(strengths[first] - strengths[second]);
            const double slope = static_cast<double>(count) * (points - games * chance);
            const double information = static_cast<double>(count) * games * chance * (1 - chance);
            gradient[first] += slope;
            gradient[second] -= slope;
            inverse[first][first] += information;
            inverse[second][second] += information;
            inverse[first][second] -= information;
            inverse[second][first] -= information;
        }
    }
    invert(inverse);
    return inverse * gradient;
}

/// The sum over rounds of the outer product of each bot's surprise in the round. It also counts each bot's rounds.
Matrix scatter_of(const RoundCounts& rounds, const Vector& strengths, std::vector<std::int64_t>& rounds_played) {
    Matrix scatter(strengths.size(), Vector(strengths.size()));
    for (std::size_t bot = 0; bot < scatter.size(); ++bot) scatter[bot][bot] = prior_variance;
    for (const auto& [meetings, count] : rounds) {
        std::map<std::size_t, double> surprises;
        for (const Meeting& meeting : meetings) {
            surprises[meeting.first] += surprise(meeting, strengths);
            surprises[meeting.second] -= surprise(meeting, strengths);
        }
        for (const auto& [bot, own] : surprises) {
            rounds_played[bot] += count;
            for (const auto& [other, theirs] : surprises)
                scatter[bot][other] += static_cast<double>(count) * own * theirs;
        }
    }
    return scatter;
}

} // namespace

std::vector<Rating> fit_ratings(std::size_t bots, const RoundCounts& rounds) {
    constexpr int max_steps = 200;
    constexpr double close_enough = 1e-7;
    std::vector<Rating> ratings(bots);
    if (rounds.empty()) return ratings;
    Vector strengths(bots);
    Matrix inverse;
    for (int taken = 0; taken < max_steps; ++taken) {
        const Vector step = newton_step(rounds, strengths, inverse);
        const double longest = std::abs(step).max();
        strengths += step / std::max(longest, 1.0); // A longer step can overshoot.
        if (longest < close_enough) break;
    }

    // The sandwich estimate, inverse x scatter x inverse, holds however the matches of a round hang together.
    std::vector<std::int64_t> rounds_played(bots);
    const Matrix scatter = scatter_of(rounds, strengths, rounds_played);
    Vector share_of_mean(bots);
    for (std::size_t bot = 0; bot < bots; ++bot) share_of_mean[bot] = rounds_played[bot] > 0 ? 1 : 0;
    share_of_mean /= share_of_mean.sum();
    const double mean = (strengths * share_of_mean).sum();
    const Vector influence_on_mean = inverse * share_of_mean;
    for (std::size_t bot = 0; bot < bots; ++bot) {
        if (rounds_played[bot] == 0) continue;
        const Vector influence = (inverse[bot] - influence_on_mean) * elo_per_logit;
        ratings[bot] = {(strengths[bot] - mean) * elo_per_logit,
                        half_interval((influence * (scatter * influence)).sum(), rounds_played[bot])};
    }
    return ratings;
}

std::optional<double> half_interval(double variance, std::int64_t samples) {
    if (samples < 2) return std::nullopt;
    const auto freedom = static_cast<double>(samples - 1);
    return quantile(boost::math::students_t(freedom), 0.975) *
           std::sqrt(std::max(variance, 0.0) * (freedom + 1) / freedom);
}

} // namespace arena
