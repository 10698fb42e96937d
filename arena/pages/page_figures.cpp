// viewer/web/site/types.d.ts describes the JSON.

#include "arena/pages/page_figures.hpp"

#include "arena/printing/figures.hpp"
#include "arena/printing/standings_output.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace arena {
namespace {

void add_row_figures(json::object& row, const Standings::Row& source, const RowFigures& figures) {
    row["text"] = {{"figure", figures.figure},           {"interval", figures.interval},
                   {"over_next", figures.over_next},     {"record", figures.record},
                   {"win_rate", figures.win_rate},       {"mean_score", figures.mean_score},
                   {"score_error", figures.score_error}, {"mean_ms", figures.mean_ms},
                   {"max_ms", figures.max_ms},           {"version", version_text(source)}};
    row["bar"] = figures.value ? json::array{*figures.value, figures.ends.low, figures.ends.high} : json::array();
    for (auto& metric : row["metrics"].as_object()) metric.value() = mean_text(metric.value().to_number<double>());
    auto next = row["against"].as_array().begin();
    for (const Standings::Record& record : source.against)
        if (record.games > 0) (next++)->as_object()["text"] = percent_text(record.win_rate(), 0);
}

json::array groups_of(const Standings& standings) {
    json::array groups;
    for (const Standings::Group& group : standings.breakdown->groups) {
        json::array cells;
        for (const Standings::Row& row : standings.rows) {
            const auto own = std::ranges::find(group.rows, row.name, &Standings::Group::Row::name);
            if (own == group.rows.end())
                cells.push_back(json::array{"-", ""});
            else if (own->interval)
                cells.push_back(
                    json::array{percent_text(own->counts.overall.win_rate(), 1), share_interval_text(*own->interval)});
            else
                cells.push_back(json::array{own->relative ? relative_text(own->relative) : group_score_text(*own), ""});
        }
        groups.push_back(json::object{{"title", title_of(group)}, {"games", group.games}, {"cells", std::move(cells)}});
    }
    return groups;
}

json::object cases_of(const Standings::Cases& cases) {
    json::array rows;
    for (const Standings::Case& each : cases.table) {
        json::array cells;
        for (const std::optional<Standings::Case::Cell>& cell : each.cells)
            cells.push_back(cell ? json::array{cell->score ? score_text(*cell->score) : "",
                                               cell->relative ? relative_text(cell->relative) : "", cell->is_best}
                                 : json::value());
        rows.push_back(json::object{{"name", each.name}, {"cells", std::move(cells)}});
    }
    return {{"count", cases.count}, {"minimises", cases.minimises}, {"rows", std::move(rows)}};
}

std::string headline_of(const Standings& standings) {
    const Sprt& sprt = *standings.sprt;
    const std::string& other = standings.pair ? standings.pair->second : standings.cases->pair->second;
    return sprt.decided()
               ? fmt::format("{} is {} than {}", sprt.tested, sprt.stronger() ? "stronger" : "not stronger", other)
               : fmt::format("Whether {} is stronger than {} is undecided", sprt.tested, other);
}

} // namespace

void add_page_figures(json::object& site, const Standings& standings) {
    site["measure"] = name_of(measure_of(standings));
    site["filters"] = json::array(standings.filters.begin(), standings.filters.end());
    const std::string verdicts = verdict_text(standings);
    json::array& lines = site["verdicts"].emplace_array();
    for (const std::string_view line : support::split(verdicts, '\n'))
        if (!line.empty()) lines.emplace_back(line);
    if (standings.sprt) site["headline"] = headline_of(standings);
    if (standings.breakdown) site["groups"] = standings.breakdown->is_by_case ? json::array() : groups_of(standings);
    if (standings.cases) site["case_table"] = cases_of(*standings.cases);

    const std::vector<RowFigures> figures = figures_of(standings);
    json::array& rows = site["standings"].as_array();
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const Standings::Row& row = standings.rows[place];
        add_row_figures(rows[place].as_object(), row, figures[place]);
        for (const Standings::Row& other : standings.rows) {
            if (row.entry && row.entry->previous == other.name) rows[place].as_object()["older"] = other.name;
            if (other.entry && other.entry->previous == row.name) rows[place].as_object()["newer"] = other.name;
        }
    }
}

} // namespace arena
