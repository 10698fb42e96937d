// The Bradley-Terry model: a bot that leads another by d takes 1 / (1 + exp(-d)) of the points between them. The
// strengths are found by Newton's method on the log-likelihood, and their intervals by the sandwich estimate.

#include "arena/standings/ratings.hpp"

#include <Eigen/Cholesky>
#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseCore>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arena {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Sparse = Eigen::SparseMatrix<double>;

/// Of the points of the imagined draw, which stands for the results that too few games have not shown yet. Without
/// it, a run of equal results would have an interval of nothing.
constexpr double imagined_variance = 1.5;

/// All the games between two bots.
struct Link {
    int first = 0;
    int second = 0;
    double games = 0;
    double points = 0;
    double imagined = 0; ///< Drawn games, on top of those.
};

double chance_to_win(double lead) { return 1 / (1 + std::exp(-lead)); }

/// Each bot gets one imagined draw, shared among the bots that it met, as in Bayeselo. That keeps the rating of a
/// clean sweep finite. A draw against an average bot would too, but would pull the ends of a long ladder inwards.
std::vector<Link> links_of(std::size_t bots, const RoundCounts& rounds) {
    std::map<std::pair<int, int>, Link> by_bots;
    std::vector<double> games_of(bots);
    for (const auto& [meetings, count] : rounds) {
        for (const auto& [first, second, games, points] : meetings) {
            Link& link = by_bots[{first, second}];
            const auto times = static_cast<double>(count);
            link = {first, second, link.games + times * games, link.points + times * points};
            games_of[first] += times * games;
            games_of[second] += times * games;
        }
    }
    std::vector<Link> links;
    for (auto [key, link] : by_bots) {
        link.imagined = (link.games / games_of[link.first] + link.games / games_of[link.second]) / 2;
        links.push_back(link);
    }
    return links;
}

/// By bot, the lowest number among the bots that it is linked with, directly or through others.
std::vector<int> groups_of(std::size_t bots, const std::vector<Link>& links) {
    std::vector<int> groups(bots);
    std::iota(groups.begin(), groups.end(), 0);
    for (const Link& link : links) {
        const auto [lower, higher] = std::minmax({groups[link.first], groups[link.second]});
        if (lower != higher) std::ranges::replace(groups, higher, lower);
    }
    return groups;
}

using Entries = std::vector<Eigen::Triplet<double>>;

void add_difference(Entries& entries, const Link& link, double weight) {
    entries.insert(entries.end(), {{link.first, link.first, weight},
                                   {link.second, link.second, weight},
                                   {link.first, link.second, -weight},
                                   {link.second, link.first, -weight}});
}

Sparse matrix_of(Eigen::Index bots, const Entries& entries) {
    Sparse matrix(bots, bots);
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

/// Results tell only differences. So that the matrix has an inverse, the first bot of each group is held in place.
Sparse information_at(const VectorXd& strengths, const std::vector<Link>& links, const std::vector<int>& groups) {
    Entries entries;
    for (const Link& link : links) {
        const double chance = chance_to_win(strengths[link.first] - strengths[link.second]);
        add_difference(entries, link, (link.games + link.imagined) * chance * (1 - chance));
    }
    for (int bot = 0; bot < std::ssize(groups); ++bot)
        if (groups[bot] == bot) entries.emplace_back(bot, bot, 1);
    return matrix_of(strengths.size(), entries);
}

VectorXd fit_strengths(const std::vector<Link>& links, const std::vector<int>& groups) {
    constexpr int max_steps = 200;
    constexpr double close_enough = 1e-8;
    VectorXd strengths = VectorXd::Zero(std::ssize(groups));
    for (int taken = 0; taken < max_steps; ++taken) {
        VectorXd gradient = VectorXd::Zero(strengths.size());
        for (const Link& link : links) {
            const double chance = chance_to_win(strengths[link.first] - strengths[link.second]);
            const double slope = link.points + link.imagined / 2 - (link.games + link.imagined) * chance;
            gradient[link.first] += slope;
            gradient[link.second] -= slope;
        }
        const Sparse information = information_at(strengths, links, groups);
        Eigen::ConjugateGradient<Sparse, Eigen::Lower | Eigen::Upper> solver(information);
        const VectorXd step = solver.setTolerance(1e-6).solve(gradient);
        double longest = 0;
        for (const Link& link : links) longest = std::max(longest, std::abs(step[link.first] - step[link.second]));
        strengths += step / std::max(longest / 2, 1.0); // A longer step can overshoot.
        if (longest < close_enough) break;
    }
    return strengths;
}

/// The sum over rounds of the outer product of the bots' points less their expected points.
Sparse scatter_at(const VectorXd& strengths, const RoundCounts& rounds, const std::vector<Link>& links,
                  std::vector<std::int64_t>& rounds_played) {
    MatrixXd scatter = MatrixXd::Zero(strengths.size(), strengths.size());
    for (const auto& [meetings, count] : rounds) {
        std::map<int, double> surprises;
        for (const auto& [first, second, games, points] : meetings) {
            const double surprise = points - games * chance_to_win(strengths[first] - strengths[second]);
            surprises[first] += surprise;
            surprises[second] -= surprise;
        }
        for (const auto& [bot, own] : surprises) {
            rounds_played[bot] += count;
            for (const auto& [other, theirs] : surprises)
                scatter(bot, other) += static_cast<double>(count) * own * theirs;
        }
    }
    Entries entries;
    for (const Link& link : links) add_difference(entries, link, link.imagined * imagined_variance);
    for (int column = 0; column < scatter.cols(); ++column)
        for (int row = 0; row < scatter.rows(); ++row)
            if (scatter(row, column) != 0) entries.emplace_back(row, column, scatter(row, column));
    return matrix_of(strengths.size(), entries);
}

} // namespace

double expected_share(double elo_lead) { return chance_to_win(elo_lead / elo_per_logit); }

std::vector<Rating> fit_ratings(std::size_t bots, const RoundCounts& rounds) {
    std::vector<Rating> ratings(bots);
    if (rounds.empty()) return ratings;
    const std::vector<Link> links = links_of(bots, rounds);
    const std::vector<int> groups = groups_of(bots, links);
    const VectorXd strengths = fit_strengths(links, groups);

    // The sandwich estimate of Huber and White, inverse x scatter x inverse, holds however the matches of a round hang
    // together. A bot's column of the inverse says how far each bot's points move its strength.
    std::vector<std::int64_t> rounds_played(bots);
    const Sparse scatter = scatter_at(strengths, rounds, links, rounds_played);
    MatrixXd inverse = MatrixXd::Identity(strengths.size(), strengths.size());
    Eigen::LLT<MatrixXd>(MatrixXd(information_at(strengths, links, groups))).solveInPlace(inverse);

    std::map<int, std::vector<int>> members;
    for (int bot = 0; bot < std::ssize(groups); ++bot)
        if (rounds_played[bot] > 0) members[groups[bot]].push_back(bot);
    for (const auto& [group, numbers] : members) {
        const auto size = static_cast<double>(numbers.size());
        double mean = 0;
        VectorXd influence_on_mean = VectorXd::Zero(strengths.size());
        for (const int bot : numbers) {
            mean += strengths[bot] / size;
            influence_on_mean += inverse.col(bot) / size;
        }
        for (const int bot : numbers) {
            const VectorXd influence = (inverse.col(bot) - influence_on_mean) * elo_per_logit;
            const VectorXd scattered = scatter * influence;
            ratings[bot] = {(strengths[bot] - mean) * elo_per_logit,
                            half_interval(influence.dot(scattered), rounds_played[bot]), group};
        }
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
