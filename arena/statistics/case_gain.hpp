#pragma once

#include "arena/statistics/pentanomial.hpp"

#include <span>

/// Two solvers, judged case by case. A *lead* is the difference of their relative scores in one case, so it is within
/// 100 of 0. Leads are mostly small, and now and then a case fails and gives nearly 100. A few dozen cases may well
/// hold no such one, so the interval and the test both leave room for failures that have not been seen.
namespace arena {

struct CaseGain {
    std::int64_t cases = 0;
    std::int64_t ahead = 0;
    std::int64_t behind = 0;
    std::optional<double> value;       ///< The mean lead. Nothing if scores have no ratios.
    std::optional<double> error;       ///< Half of the 95% interval.
    std::optional<double> plain_error; ///< The same, if all other cases are like those that were played.
    std::optional<double> likelihood;  ///< That the first is the better.
};

/// Without ratios, only the signs of the leads mean anything.
CaseGain gain_from(std::span<const double> leads, bool are_relative);

/// Throws BadInput unless leads can tell between these.
void require_testable(const Hypotheses& hypotheses, bool are_relative);
/// The hypotheses are mean leads.
Sprt test_leads(std::span<const double> leads, const Hypotheses& hypotheses);

} // namespace arena
