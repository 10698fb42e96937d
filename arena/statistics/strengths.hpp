#pragma once

#include "arena/statistics/links.hpp"

#include <Eigen/Core>

/// The Bradley-Terry model: a bot that leads another by d takes 1 / (1 + exp(-d)) of the points between them.
namespace arena {

struct Strengths {
    /// The most likely ones, by Newton's method.
    Strengths(const std::vector<Link>& links, const std::vector<int>& groups);

    double chance_in(const Link& link) const { return chance_to_win(values[link.first] - values[link.second]); }
    /// The variance of the difference of two, if all games were independent.
    double variance_between(int one, int other) const {
        return inverse(one, one) + inverse(other, other) - 2 * inverse(one, other);
    }

    Eigen::VectorXd values;
    /// Of the information matrix. A bot's column says how far each bot's points move its strength.
    Eigen::MatrixXd inverse;
};

/// Adds `weight` times the square of the difference of two bots to a quadratic form.
void add_difference(Eigen::MatrixXd& form, int one, int other, double weight);
Eigen::MatrixXd inverse_of(const Eigen::MatrixXd& information);

} // namespace arena
