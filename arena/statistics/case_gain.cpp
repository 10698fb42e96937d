#include "arena/statistics/case_gain.hpp"

#include "support/bad_input.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace arena {
namespace {

constexpr double largest_lead = 100;

/// So many failures may be due in these cases though none was seen, which happens with a chance of e^-k. It is at least
/// one in forty cases. Where cases are few only a large lead can stand out, and that can afford more.
double unseen_failures(double cases) { return std::max(cases / 40, 3.6 - cases / 110); }

struct MeanLead {
    double value = 0;
    std::optional<double> error;
};

MeanLead mean_of(std::span<const double> leads) {
    const auto count = static_cast<double>(leads.size());
    const double mean = std::accumulate(leads.begin(), leads.end(), 0.0) / count;
    double squares = 0;
    for (const double lead : leads) squares += (lead - mean) * (lead - mean);
    return {mean, half_interval(squares / (count * count), std::ssize(leads))};
}

double share_of_lead(double lead) { return 0.5 + lead / (2 * largest_lead); }

} // namespace

CaseGain gain_from(std::span<const double> leads, bool are_relative) {
    CaseGain gain{std::ssize(leads), std::ranges::count_if(leads, [](double lead) { return lead > 0; }),
                  std::ranges::count_if(leads, [](double lead) { return lead < 0; })};
    if (leads.empty()) return gain;
    const auto [mean, plain_error] = mean_of(leads);
    if (are_relative) gain.value = mean;
    if (!plain_error) return gain;
    const auto count = static_cast<double>(gain.cases);
    constexpr double most_unseen_failures = 4;
    const double unseen = std::min(unseen_failures(count), most_unseen_failures);
    const double error =
        std::min(std::hypot(*plain_error, unseen * largest_lead / count), largest_lead + std::abs(mean));
    constexpr double standard_errors_in_half = 1.96;
    gain.likelihood = std::erfc(-mean / error * standard_errors_in_half / std::numbers::sqrt2) / 2;
    if (are_relative) std::tie(gain.error, gain.plain_error) = std::pair(error, *plain_error);
    return gain;
}

void require_testable(const Hypotheses& hypotheses, bool are_relative) {
    if (!are_relative)
        throw support::BadInput("with one player, --sprt tests relative scores, and negative scores have none");
    if (hypotheses.elo0 <= -largest_lead || hypotheses.elo1 >= largest_lead)
        throw support::BadInput("with one player, --sprt takes relative points between -100 and 100, such as 0,0.5");
}

/// The likelihoods allow for any rate of failures, so by themselves they take about 300 / (E1 - E0) cases, however
/// large the lead. So a lead also decides once it is clear of a hypothesis by over three standard errors, and by the
/// weight of the unseen failures.
Sprt test_leads(std::span<const double> leads, const Hypotheses& hypotheses) {
    constexpr double wider = 1.7;
    if (leads.empty()) return {hypotheses};
    const auto [low, high] = hypotheses;
    PairShares shares;
    for (const double lead : leads) shares.add(share_of_lead(lead));
    Sprt test{hypotheses, std::ssize(leads), log_likelihood_ratio(shares, share_of_lead(low), share_of_lead(high))};
    const auto [mean, error] = mean_of(leads);
    if (!error || test.decided()) return test;
    const auto count = static_cast<double>(leads.size());
    const double failures = unseen_failures(count) / count;
    const double clearance =
        (mean - (mean > std::midpoint(low, high) ? low : high)) / std::hypot(wider * *error, failures * largest_lead);
    if (std::abs(clearance) >= 1) test.llr = Sprt::bound * clearance;
    return test;
}

} // namespace arena
