#include "arena/tune/headway.hpp"

#include <cmath>

namespace arena::tune {
namespace {

constexpr double telling_wealth = 20;

double squared_distance_from_start(const Values& values, const Parameters& parameters) {
    double sum = 0;
    for (std::size_t number = 0; number < values.size(); ++number)
        if (const Parameter& parameter = parameters[number]; parameter.max > parameter.min)
            sum += std::pow((values[number] - parameter.start) / (parameter.max - parameter.min), 2);
    return sum;
}

double lead_of_first(const Round& round, Objective objective) {
    const auto& [first, second] = round.performances;
    if (first.faulted || second.faulted) return second.faulted - first.faulted;
    return objective == Objective::rank ? first.win_share - second.win_share
                                        : round.relative_lead.value_or(first.score - second.score);
}

} // namespace

void Headway::add(const Round& round, const Parameters& parameters, Objective objective) {
    const double further = squared_distance_from_start(round.versions[0], parameters) -
                           squared_distance_from_start(round.versions[1], parameters);
    const double lead = lead_of_first(round, objective);
    if (further == 0 || lead == 0) return;
    ++((further > 0) == (lead > 0) ? ahead_ : behind_);
    double wealth = 0;
    for (const double stake : stakes)
        wealth += std::exp(static_cast<double>(ahead_) * std::log1p(stake) +
                           static_cast<double>(behind_) * std::log1p(-stake));
    shows_gain_ |= wealth / stakes.size() >= telling_wealth;
}

} // namespace arena::tune
