#include "arena/batch/live_table.hpp"

#include "arena/standings/standings_output.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace arena {

void LiveTable::Seen::add(const tui::standings::CoursePoint& point) {
    constexpr std::size_t max_points = 240;
    if (!course.empty() && course.back().x == point.x) return;
    if (course.size() > 1 && course.back().x - course[course.size() - 2].x < spacing) course.pop_back();
    course.push_back(point);
    if (course.size() <= max_points) return;
    for (std::size_t kept = 0; kept <= max_points / 2; ++kept) course[kept] = course[2 * kept];
    course.resize(max_points / 2 + 1);
    spacing = (course.back().x - course.front().x) / static_cast<double>(course.size());
}

std::shared_ptr<const tui::standings::Table> LiveTable::next(const Standings& standings, std::string newest) {
    tui::standings::Table table{.by_score = is_solo(standings), .newest = std::move(newest)};
    for (const Standings::Row& row : standings.rows) {
        Seen& seen = by_name_.try_emplace(row.name, Seen{static_cast<int>(by_name_.size())}).first->second;
        const std::optional<double> figure = !table.by_score ? row.rating.elo
                                             : row.games > 0 ? std::optional(row.mean_score)
                                                             : std::nullopt;
        const std::optional<double> error = table.by_score ? row.score_error : row.rating.error();
        if (figure && error) seen.add({static_cast<double>(standings.games), *figure, *error});
        const Interval ends = table.by_score
                                  ? Interval{row.mean_score - error.value_or(0), row.mean_score + error.value_or(0)}
                                  : drawn_ends(row.rating);
        table.rows.push_back({row.name,
                              row.games,
                              row.wins,
                              row.draws,
                              row.losses,
                              row.faults,
                              row.overall.win_rate(),
                              figure,
                              table.by_score ? (error ? fmt::format("+-{:.0f}", std::ceil(*error)) : "")
                                             : interval_text(row.rating.elo.value_or(0), row.rating.interval),
                              ends.low,
                              ends.high,
                              row.over_next ? brief_likelihood(row.over_next->likelihood) : "",
                              row.is_retired(),
                              seen.colour,
                              {},
                              seen.course});
        for (const Standings::Record& record : row.against) table.rows.back().against.emplace_back(record.win_rate());
    }
    constexpr std::size_t most_verdicts = 4;
    const std::string verdicts = verdict_text(standings);
    for (const std::string_view line : support::split(verdicts, '\n'))
        if (!line.empty() && table.verdicts.size() < most_verdicts) table.verdicts.emplace_back(line);
    for (const Standings::Warning& warning : standings.warnings) table.warnings.push_back(warning.text);
    return std::make_shared<const tui::standings::Table>(std::move(table));
}

} // namespace arena
