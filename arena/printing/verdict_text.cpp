// The sentences that compare one bot with another.

#include "arena/printing/figures.hpp"
#include "arena/printing/standings_output.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

/// No number of games makes it certain.
std::string likelihood_text(double likelihood) {
    return likelihood > 0.999 ? "over 99.9" : likelihood < 0.001 ? "under 0.1" : percent_text(likelihood, 1);
}

std::string against(std::string_view name, std::string_view other) {
    constexpr std::size_t max_name_bytes = 100;
    return fmt::format("{} against {}: ", support::excerpt(name, max_name_bytes),
                       support::excerpt(other, max_name_bytes));
}

std::string gain_text(const CaseGain& gain) {
    if (gain.cases == 0) return "they have no case in common";
    std::string text = gain.value ? fmt::format("{:+.2f} {}{}points", *gain.value + 0.0, error_text(gain.error, 2),
                                                gain.error ? " " : "")
                                  : fmt::format("ahead in {} and behind in {}", gain.ahead, gain.behind);
    text += fmt::format(" {} {} case{}", gain.value ? "in" : "of", gain.cases, gain.cases == 1 ? "" : "s");
    return gain.likelihood ? text + fmt::format(", {}% likely the better", likelihood_text(*gain.likelihood)) : text;
}

std::string pair_text(const Standings::Cases::Pair& pair) {
    const CaseGain& gain = pair.gain;
    std::string text = against(pair.first, pair.second) + gain_text(gain) + '\n';
    if (gain.value)
        text += fmt::format("It was ahead in {}, level in {} and behind in {}\n", gain.ahead,
                            gain.cases - gain.ahead - gain.behind, gain.behind);
    if (gain.plain_error < 0.9 * gain.error.value_or(0) && gain.plain_error)
        text += fmt::format("The interval allows for a rare case that fails. Without that, it is {}\n",
                            error_text(gain.plain_error, 2));
    return text;
}

std::string pair_text(const Standings::Pair& pair) {
    const PairEstimate result = estimate(pair.shares);
    std::string text = against(pair.first, pair.second);
    if (result.elo)
        text += support::trim(fmt::format("Elo {:+.1f} {}", *result.elo,
                                          result.interval && result.interval->error(*result.elo) &&
                                                  !is_even(*result.interval, *result.elo)
                                              ? '(' + interval_text(*result.elo, result.interval) + ')'
                                              : error_text(result.elo_error, 1)));
    else if (result.interval)
        text += "Elo " + interval_text(0, result.interval);
    if (result.likelihood_of_superiority)
        text += fmt::format("{}{}% likely the stronger", result.elo || result.interval ? ", " : "",
                            likelihood_text(*result.likelihood_of_superiority));
    if (text.ends_with(' ')) text += "no whole pair of matches tells them apart";
    if (const auto interval = result.share_interval())
        text += fmt::format("\nIt took {}% of the points in whole pairs (95% interval {} to {})",
                            percent_text(result.share, 1), percent_text(interval->first, 1),
                            percent_text(interval->second, 1));
    return text + fmt::format("\nPairs in which it took 0, 1/4, 1/2, 3/4 and all points: {}\n",
                              fmt::join(pair.shares.pentanomial(), " "));
}

/// For the newest few, since a class has one for each student.
std::string versions_text(const std::vector<Standings::Row>& rows) {
    constexpr std::size_t most = 40;
    std::vector<const Standings::Row*> newest;
    for (const Standings::Row& row : rows)
        if (!row.is_retired() && !version_text(row).empty()) newest.push_back(&row);
    std::ranges::stable_sort(newest, std::greater(), [](const Standings::Row* row) { return row->entry->added; });
    newest.resize(std::min(newest.size(), most));
    std::string text = newest.empty() ? "" : "\n";
    for (const Standings::Row* row : newest) text += version_text(*row) + '\n';
    return text;
}

} // namespace

std::string version_text(const Standings::Row& row) {
    if (row.solo && row.solo->over_previous)
        return against(row.name, row.entry->previous) + gain_text(*row.solo->over_previous);
    if (!row.over_previous) return {};
    const auto& [elo, interval, likelihood] = *row.over_previous;
    return fmt::format("{}Elo {:+} {}, {}% likely the stronger", against(row.name, row.entry->previous),
                       std::lround(elo),
                       is_even(interval, elo) ? interval_text(elo, interval) : '(' + interval_text(elo, interval) + ')',
                       likelihood_text(likelihood));
}

std::string sprt_text(const Standings& standings) {
    if (!standings.sprt) return {};
    const Sprt& sprt = *standings.sprt;
    const auto [elo0, elo1] = sprt.hypotheses;
    const auto rather = [&](double taken, double refused) {
        return standings.cases ? fmt::format("(a lead of {} rather than {})", taken, refused)
                               : fmt::format("({} Elo rather than {})", taken, refused);
    };
    const std::string verdict = sprt.stronger()  ? "stronger " + rather(elo1, elo0)
                                : sprt.decided() ? "not stronger " + rather(elo0, elo1)
                                                 : "undecided";
    return fmt::format("SPRT after {} {}: LLR {:.2f} of +-{:.2f}, {}\n", sprt.pairs,
                       standings.cases ? "cases" : "pairs", sprt.llr, Sprt::bound, verdict);
}

std::string verdict_text(const Standings& standings) {
    std::string text;
    if (standings.pair) text = '\n' + pair_text(*standings.pair);
    if (standings.cases && standings.cases->pair)
        return '\n' + pair_text(*standings.cases->pair) + sprt_text(standings);
    return text + sprt_text(standings) + versions_text(standings.rows);
}

} // namespace arena
