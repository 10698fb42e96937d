#include "arena/league/interval_goal.hpp"

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

/// It takes under a twentieth of the points from the nearest of the bots that set the scale, or gives up as few.
bool stands_apart(const Standings::Row& row, const std::vector<const Standings::Row*>& rows) {
    constexpr double far_elo = 500;
    if (!row.rating.interval) return false;
    const auto [low, high] = *row.rating.interval;
    const bool is_open = std::isinf(low) || std::isinf(high);
    return std::ranges::all_of(rows, [&](const Standings::Row* other) {
        if (other == &row || !other->rating.in_mean) return true;
        const double elo = *other->rating.elo;
        return (high < elo || low > elo) && (std::abs(*row.rating.elo - elo) > far_elo) &&
               (is_open || !row.rating.in_mean);
    });
}

} // namespace

std::map<std::string, double> wider_than(double most, const Standings& standings,
                                         const std::function<bool(const std::string&)>& plays) {
    std::vector<const Standings::Row*> rows;
    for (const Standings::Row& row : standings.rows)
        if (plays(row.name)) rows.push_back(&row);
    const bool are_linked = std::ranges::all_of(
        rows, [&](const Standings::Row* row) { return row->rating.group == rows[0]->rating.group; });
    std::map<std::string, double> excess;
    for (const Standings::Row* row : rows) {
        const std::optional<Interval>& interval = row->rating.interval;
        const double error = interval ? (interval->high - interval->low) / 2 : HUGE_VAL;
        if (!are_linked || (error > most && !stands_apart(*row, rows))) excess[row->name] = std::max(error / most, 1.0);
    }
    return excess;
}

} // namespace arena
