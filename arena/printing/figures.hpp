#pragma once

#include "arena/standings/standings.hpp"

/// The one place where the numbers of standings become text. The tables, the live view and the pages all show these.
namespace arena {

/// What the rows are in the order of.
enum class Measure : std::uint8_t { elo, relative, mean_place, mean_score };

Measure measure_of(const Standings& standings);
/// "Elo", "relative", "mean place" or "mean score".
std::string_view name_of(Measure measure);

struct RowFigures {
    std::optional<double> value; ///< Of the measure.
    std::optional<double> error;
    Interval ends; ///< Of its bar, in which an open end is a stub.

    std::string rank;
    std::string figure; ///< The value.
    std::string interval;
    std::string over_next;
    std::string record; ///< Wins, draws and losses.
    std::string win_rate;
    std::string mean_score;
    std::string score_error;
    std::string mean_ms;
    std::string max_ms;
};

/// For each row.
std::vector<RowFigures> figures_of(const Standings& standings);

/// Without the sign, or "-".
std::string percent_text(std::optional<double> share, int decimals);
/// Rounded to 0, a small error would pass for none, so it is rounded up. Empty if there is none.
std::string error_text(std::optional<double> error, int decimals = 0);
/// Whether `+-` describes it well.
bool is_even(const Interval& interval, double elo);
/// "+-20", "-35 to +80" or "over +120". Empty if there is no such interval.
std::string interval_text(double elo, const std::optional<Interval>& interval);
/// A mean of any size, with about three digits.
std::string mean_text(double number);
/// A score with all its digits, if it is whole.
std::string score_text(double score);
std::string relative_text(std::optional<double> relative);

// Of the groups of --by.
std::string title_of(const Standings::Group& group);
/// "41.0 to 58.3"
std::string share_interval_text(std::pair<double, double> interval);
/// Its mean score, or "failed".
std::string group_score_text(const Standings::Group::Row& row);

} // namespace arena
