#include "arena/printing/figures.hpp"
#include "support/text.hpp"
#include "worlds/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace arena {
namespace {

/// Three digits of the largest mean score are shown, since a referee's scores may all be small fractions.
int score_decimals(const std::vector<Standings::Row>& rows) {
    constexpr int most = 9;
    double largest = 0;
    for (const Standings::Row& row : rows) largest = std::max(largest, std::abs(row.mean_score));
    return largest == 0 ? 1 : std::clamp(2 - static_cast<int>(std::floor(std::log10(largest))), 1, most);
}

std::string brief_likelihood(std::optional<double> likelihood) {
    return !likelihood ? "" : *likelihood > 0.99 ? ">99%" : percent_text(likelihood, 0) + '%';
}

void add_rating(RowFigures& figures, const Standings::Row& row) {
    const Rating& rating = row.rating;
    if (!rating.elo) return;
    const double elo = *rating.elo;
    figures.value = elo;
    figures.error = rating.error();
    const double stub = figures.error.value_or(0) / 2;
    const auto [low, high] = rating.interval.value_or(Interval{elo, elo});
    figures.ends = {std::isinf(low) ? elo - stub : low, std::isinf(high) ? elo + stub : high};
    figures.figure = fmt::format("{:+}", std::lround(elo));
    figures.interval = interval_text(elo, rating.interval);
    if (row.over_next) figures.over_next = brief_likelihood(row.over_next->likelihood);
}

/// A rating with no bound may be anywhere on the scale. A bare point would look like the surest of all.
void mark_unbounded(std::vector<RowFigures>& all) {
    Interval scale;
    for (const RowFigures& figures : all)
        scale = {std::min(scale.low, figures.ends.low), std::max(scale.high, figures.ends.high)};
    for (RowFigures& figures : all)
        if (figures.value && !figures.error) std::tie(figures.ends, figures.interval) = std::pair(scale, "unsure");
}

void add_mean(RowFigures& figures, const Standings::Row& row) {
    const std::optional<Standings::Solo>& solo = row.solo;
    const double value = !solo ? row.mean_score : solo->relative.value_or(solo->mean_place.value_or(0));
    figures.value = value;
    figures.error = solo ? solo->error : row.score_error;
    figures.ends = {value - figures.error.value_or(0), value + figures.error.value_or(0)};
    if (solo && solo->relative) figures.ends = {std::max(figures.ends.low, 0.0), std::min(figures.ends.high, 100.0)};
    figures.figure = solo ? relative_text(value) : figures.mean_score;
    figures.interval = solo ? error_text(solo->error, 2) : figures.score_error;
    if (solo && solo->over_next) figures.over_next = brief_likelihood(solo->over_next->likelihood);
}

} // namespace

Measure measure_of(const Standings& standings) {
    if (standings.cases) return standings.cases->is_relative ? Measure::relative : Measure::mean_place;
    const bool have_met = standings.pair || std::ranges::any_of(standings.rows, [](const Standings::Row& row) {
                              return row.overall.games > 0;
                          });
    return have_met ? Measure::elo : Measure::mean_score;
}

std::string_view name_of(Measure measure) {
    constexpr std::array names{"Elo", "relative", "mean place", "mean score"};
    return names.at(static_cast<std::size_t>(measure));
}

std::vector<RowFigures> figures_of(const Standings& standings) {
    const Measure measure = measure_of(standings);
    const int usual_decimals = score_decimals(standings.rows);
    std::vector<RowFigures> all;
    for (const Standings::Row& row : standings.rows) {
        const int decimals = std::abs(row.mean_score) < 1000 ? usual_decimals : 0;
        const bool has_score = row.games > (standings.cases && standings.cases->are_named ? row.faults : 0);
        RowFigures& figures = all.emplace_back(
            RowFigures{.rank = row.rank ? fmt::to_string(*row.rank) : "",
                       .figure = "-",
                       .record = fmt::format("{}-{}-{}", row.wins, row.draws, row.losses),
                       .win_rate = percent_text(row.overall.win_rate(), 1),
                       .mean_score = has_score ? fmt::format("{:.{}f}", row.mean_score, decimals) : "-",
                       .score_error = error_text(row.score_error, decimals),
                       .mean_ms = fmt::format("{:.2f}", row.mean_ms),
                       .max_ms = fmt::format("{:.1f}", row.max_ms)});
        if (measure == Measure::elo)
            add_rating(figures, row);
        else if (row.games > 0)
            add_mean(figures, row);
    }
    if (measure == Measure::elo) mark_unbounded(all);
    return all;
}

std::string percent_text(std::optional<double> share, int decimals) {
    return share ? fmt::format("{:.{}f}", *share * 100, decimals) : "-";
}

std::string error_text(std::optional<double> error, int decimals) {
    return error ? fmt::format("+-{:.{}f}", *error > 0 ? std::max(*error, std::pow(10, -decimals)) : 0, decimals) : "";
}

bool is_even(const Interval& interval, double elo) {
    const auto [shorter, longer] = std::minmax({elo - interval.low, interval.high - elo});
    return longer <= 1.25 * shorter + 1 && std::isfinite(longer);
}

std::string interval_text(double elo, const std::optional<Interval>& interval) {
    if (!interval || !interval->error(elo)) return "";
    if (is_even(*interval, elo)) return error_text(interval->error(elo));
    if (std::isinf(interval->high)) return fmt::format("over {:+}", std::lround(std::floor(interval->low)));
    if (std::isinf(interval->low)) return fmt::format("under {:+}", std::lround(std::ceil(interval->high)));
    return fmt::format("{:+} to {:+}", std::lround(interval->low), std::lround(interval->high));
}

std::string mean_text(double number) {
    const double size = std::abs(number);
    if (size >= 1e9 || (size < 0.01 && size > 0)) return fmt::format("{:.3g}", number);
    return fmt::format("{:.{}f}", number, size >= 1000 || size == 0 ? 0 : size >= 10 ? 1 : 2);
}

std::string score_text(double score) {
    return score == std::trunc(score) || std::abs(score) >= 1e6 ? fmt::format("{:.0f}", score)
                                                                : fmt::format("{:.7g}", score);
}

std::string relative_text(std::optional<double> relative) { return relative ? fmt::format("{:.2f}", *relative) : "-"; }

std::string title_of(const Standings::Group& group) {
    return group.value ? support::excerpt(worlds::to_string(*group.value)) : "(not there)";
}

std::string share_interval_text(std::pair<double, double> interval) {
    return percent_text(interval.first, 1) + " to " + percent_text(interval.second, 1);
}

std::string group_score_text(const Standings::Group::Row& row) {
    return row.counts.faults == row.counts.games ? "failed" : score_text(row.mean_score);
}

} // namespace arena
