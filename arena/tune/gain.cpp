#include "arena/tune/gain.hpp"

#include "arena/statistics/case_gain.hpp"
#include "arena/statistics/ratings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arena::tune {

std::string Gain::text(std::string_view unit) const {
    const double reach = error.value_or(0);
    const double size = std::max(std::abs(value), reach);
    const double nearer_end = std::abs(std::abs(value) - reach);
    const double finest = std::min(size / 10, nearer_end > 0 ? nearer_end : size);
    const int decimals = finest > 0 ? std::clamp(static_cast<int>(-std::floor(std::log10(finest))), 0, 12) : 0;
    const auto shown = [&](double number) {
        return fmt::format("{:+.{}f}", std::clamp(number, -bound, bound) + 0.0, decimals);
    };
    if (!error) return fmt::format("{}{}, from too few matches for an interval", shown(value), unit);
    return fmt::format("{}{} (95% interval {} to {})", shown(value), unit, shown(value - reach), shown(value + reach));
}

void GainTally::add(const std::array<Performance, 2>& round) {
    const auto& [first, second] = round;
    ++rounds_;
    pairs_.add(first.win_share);
    for (const int side : {0, 1}) {
        sums_[side].win_share += round[side].win_share;
        if (rivals_ == Rivals::none && round[side].faulted) continue;
        sums_[side].score += round[side].score;
        ++scored_rounds_[side];
    }
    share_products_[0] += first.win_share * first.win_share;
    share_products_[1] += first.win_share * second.win_share;
    share_products_[2] += second.win_share * second.win_share;

    // Where scores are negative, a bot that crashes at once may well have the higher.
    double lead = first.score - second.score;
    if (first.faulted) lead = std::min(lead, 0.0);
    if (second.faulted) lead = std::max(lead, 0.0);
    score_leads_ += lead;
    squared_score_leads_ += lead * lead;
}

Performance GainTally::mean(int side) const {
    const auto count = static_cast<double>(std::max<std::int64_t>(rounds_, 1));
    return {sums_[side].win_share / count,
            sums_[side].score / static_cast<double>(std::max<std::int64_t>(scored_rounds_[side], 1))};
}

std::optional<Gain> GainTally::elo() const {
    if (rounds_ == 0 || rivals_ == Rivals::none) return std::nullopt;
    return rivals_ == Rivals::other_version ? elo_between_versions() : elo_against_opponents();
}

/// As `batch` has it for a pair, except that a clean sweep gets one level round added, which keeps it finite.
Gain GainTally::elo_between_versions() const {
    PairShares pairs = pairs_;
    if (!estimate(pairs).elo) pairs.add(0.5);
    const PairEstimate pair = estimate(pairs);
    return {pair.elo.value_or(0), rounds_ > 1 ? pair.elo_error : std::nullopt};
}

/// The difference of the two versions' Elo against the opponents, with its variance by the delta method. Two imagined
/// rounds, one won by each version alone, keep it finite and keep a few like rounds from passing for certainty.
Gain GainTally::elo_against_opponents() const {
    constexpr double elo_per_logit = 400 / std::numbers::ln10;
    const auto count = static_cast<double>(rounds_ + 2);
    const double first = (sums_[0].win_share + 1) / count;
    const double second = (sums_[1].win_share + 1) / count;
    const double first_slope = elo_per_logit / (first * (1 - first));
    const double second_slope = elo_per_logit / (second * (1 - second));
    const double variance = first_slope * first_slope * ((share_products_[0] + 1) / count - first * first) +
                            second_slope * second_slope * ((share_products_[2] + 1) / count - second * second) -
                            2 * first_slope * second_slope * (share_products_[1] / count - first * second);
    return {elo_per_logit * std::log(first / (1 - first) * (1 - second) / second),
            half_interval(variance / count, rounds_)};
}

/// The variance is taken about 0 and not about the mean, as in a sign test, so that a few equal leads prove nothing.
std::optional<Gain> GainTally::score() const {
    if (rounds_ == 0) return std::nullopt;
    const auto count = static_cast<double>(rounds_);
    return Gain{score_leads_ / count, half_interval(squared_score_leads_ / (count * count), rounds_)};
}

void GainTally::add_relative_lead(worlds::Seed seed, double lead) {
    auto& [sum, count] = leads_by_seed_[seed];
    sum += lead;
    ++count;
}

/// With the variance of `score`.
std::optional<Gain> GainTally::relative(bool may_fail) const {
    if (leads_by_seed_.empty()) return std::nullopt;
    std::vector<double> leads;
    double squares = 0;
    for (const auto& [seed, runs] : leads_by_seed_)
        squares += std::pow(leads.emplace_back(runs.first / runs.second), 2);
    const CaseGain cautious = gain_from(leads, true);
    return Gain{cautious.value.value_or(0),
                may_fail ? cautious.error : half_interval(squares / static_cast<double>(cases() * cases()), cases()),
                100};
}

} // namespace arena::tune
