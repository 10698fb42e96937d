#include "arena/tune/headway.hpp"

#include <cmath>

namespace arena::tune {
namespace {

constexpr double telling_wealth = 20;

/// How much further out the first version is, along the line from the start through the middle of the two.
double outward_lead(const Versions& versions, const Parameters& parameters) {
    double product = 0;
    double squared_length = 0;
    for (std::size_t number = 0; number < parameters.size(); ++number) {
        const Parameter& parameter = parameters[number];
        if (parameter.max == parameter.min) continue;
        const double first = (versions[0][number] - parameter.start) / (parameter.max - parameter.min);
        const double second = (versions[1][number] - parameter.start) / (parameter.max - parameter.min);
        product += (first - second) * (first + second);
        squared_length += (first + second) * (first + second);
    }
    return squared_length == 0 ? 0 : product / std::sqrt(squared_length);
}

double lead_of_first(const Round& round, Objective objective) {
    const auto& [first, second] = round.performances;
    if (first.faulted || second.faulted) return second.faulted - first.faulted;
    return objective == Objective::rank ? first.win_share - second.win_share
                                        : round.relative_lead.value_or(first.score - second.score);
}

} // namespace

void Headway::add(const Round& round, const Parameters& parameters, Objective objective) {
    const double further = outward_lead(round.versions, parameters);
    const double lead = lead_of_first(round, objective);
    if (further == 0 || lead == 0) return;
    const bool is_ahead = (further > 0) == (lead > 0);
    ++(is_ahead ? ahead_ : behind_);
    // A round says more the further apart its versions are on that line.
    sum_of_distances_ += std::abs(further);
    const double share =
        std::min(1.0, std::abs(further) * static_cast<double>(ahead_ + behind_) / (2 * sum_of_distances_));
    double wealth = 0;
    for (std::size_t purse = 0; purse < stakes.size(); ++purse)
        wealth += std::exp(log_purses_[purse] += std::log1p((is_ahead ? share : -share) * stakes[purse]));
    shows_gain_ |= wealth / stakes.size() >= telling_wealth;
}

} // namespace arena::tune
