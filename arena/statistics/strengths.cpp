#include "arena/statistics/strengths.hpp"

#include <Eigen/Cholesky>
#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseCore>

#include <algorithm>

namespace arena {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

/// Results tell only differences. So that the matrix has an inverse, the first bot of each group is held in place.
Sparse information_at(const Strengths& strengths, const std::vector<Link>& links, const std::vector<int>& groups) {
    std::vector<Eigen::Triplet<double>> entries;
    for (const Link& link : links) {
        const double chance = strengths.chance_in(link);
        const double weight = link.weight * (link.games + link.imagined) * chance * (1 - chance);
        entries.insert(entries.end(), {{link.first, link.first, weight},
                                       {link.second, link.second, weight},
                                       {link.first, link.second, -weight},
                                       {link.second, link.first, -weight}});
    }
    for (int bot = 0; bot < std::ssize(groups); ++bot)
        if (groups[bot] == bot) entries.emplace_back(bot, bot, 1);
    Sparse matrix(std::ssize(groups), std::ssize(groups));
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

} // namespace

Strengths::Strengths(const std::vector<Link>& links, const std::vector<int>& groups)
    : values(Eigen::VectorXd::Zero(std::ssize(groups))) {
    constexpr int max_steps = 200;
    constexpr double close_enough = 1e-8;
    for (int taken = 0; taken < max_steps && !links.empty(); ++taken) {
        Eigen::VectorXd gradient = Eigen::VectorXd::Zero(values.size());
        for (const Link& link : links) {
            const double slope =
                link.weight * (link.points + link.imagined / 2 - (link.games + link.imagined) * chance_in(link));
            gradient[link.first] += slope;
            gradient[link.second] -= slope;
        }
        const Sparse information = information_at(*this, links, groups);
        Eigen::ConjugateGradient<Sparse, Eigen::Lower | Eigen::Upper> solver(information);
        const Eigen::VectorXd step = solver.setTolerance(1e-6).solve(gradient);
        double longest = 0;
        for (const Link& link : links) longest = std::max(longest, std::abs(step[link.first] - step[link.second]));
        values += step / std::max(longest / 2, 1.0); // A longer step can overshoot.
        if (longest < close_enough) break;
    }
    inverse = inverse_of(Eigen::MatrixXd(information_at(*this, links, groups)));
}

void add_difference(Eigen::MatrixXd& form, int one, int other, double weight) {
    form(one, one) += weight;
    form(other, other) += weight;
    form(one, other) -= weight;
    form(other, one) -= weight;
}

Eigen::MatrixXd inverse_of(const Eigen::MatrixXd& information) {
    Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(information.rows(), information.cols());
    Eigen::LLT<Eigen::MatrixXd>(information).solveInPlace(inverse);
    return inverse;
}

} // namespace arena
