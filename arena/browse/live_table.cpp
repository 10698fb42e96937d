#include "arena/browse/live_table.hpp"

#include "arena/printing/figures.hpp"
#include "arena/printing/standings_output.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arena {
namespace {

std::vector<tui::standings::Case> live_cases_of(const Standings::Cases& cases) {
    std::vector<tui::standings::Case> all;
    for (const Standings::Case& each : cases.table) {
        tui::standings::Case& shown = all.emplace_back(tui::standings::Case{each.name});
        for (const std::optional<Standings::Case::Cell>& cell : each.cells) {
            shown.cells.emplace_back();
            if (!cell) continue;
            shown.cells.back() = {
                cell->score ? score_text(*cell->score) : "failed", cell->relative ? relative_text(cell->relative) : "",
                cell->score ? cell->relative.value_or(cell->is_best ? 1 : 0) : -1, !cell->score, cell->is_best};
        }
    }
    return all;
}

std::vector<std::string> counts_of(const Standings::Row& row, const RowFigures& figures, bool is_solo) {
    if (!is_solo) return {fmt::to_string(row.games), figures.record, figures.win_rate};
    const Standings::Solo solo = row.solo.value_or(Standings::Solo());
    return {fmt::to_string(solo.cases), fmt::to_string(solo.bests), fmt::to_string(solo.failed),
            fmt::format("{:.0f}", row.max_ms)};
}

} // namespace

std::shared_ptr<const tui::standings::Table> LiveTable::next(const Standings& standings, std::string newest) {
    const Measure measure = measure_of(standings);
    tui::standings::Table table{.figure_name = std::string(name_of(measure)),
                                .headings = {"MATCHES", "W-D-L", "WIN%"},
                                .detail_headings = {"SCORE", "MEAN ms", "MAX ms", "FAULTS"},
                                .bots_meet = measure == Measure::elo,
                                .newest = std::move(newest)};
    if (standings.cases) {
        table.headings = {"CASES", "BEST", "FAILED", "MAX ms"};
        table.cases = live_cases_of(*standings.cases);
    }
    const std::vector<RowFigures> all = figures_of(standings);
    for (const Standings::Row& row : standings.rows) {
        const RowFigures& figures = all[table.rows.size()];
        Seen& seen = by_name_.try_emplace(row.name, Seen{static_cast<int>(by_name_.size())}).first->second;
        for (const auto& [games, ended, ratings] : standings.history)
            if (const std::size_t place = table.rows.size(); place < ratings.size() && ratings[place].error())
                seen.course.add({static_cast<double>(games), *ratings[place].elo, *ratings[place].error()});
        if (figures.value && figures.error)
            seen.course.add({static_cast<double>(standings.games), *figures.value, *figures.error});
        table.rows.push_back({row.name,
                              counts_of(row, figures, standings.cases.has_value()),
                              row.faults > 0,
                              figures.value,
                              figures.figure,
                              figures.interval,
                              figures.ends.low,
                              figures.ends.high,
                              figures.over_next,
                              row.is_retired(),
                              seen.colour,
                              {},
                              seen.course.points(),
                              {figures.mean_score, figures.mean_ms, figures.max_ms, fmt::to_string(row.faults)}});
        for (const Standings::Record& record : row.against) table.rows.back().against.emplace_back(record.win_rate());
    }
    const std::string verdicts = verdict_text(standings);
    for (const std::string_view line : support::split(verdicts, '\n'))
        if (!line.empty()) table.verdicts.emplace_back(line);
    for (const Standings::Warning& warning : standings.warnings) table.warnings.push_back(warning.text);
    return std::make_shared<const tui::standings::Table>(std::move(table));
}

} // namespace arena
