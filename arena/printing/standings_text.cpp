#include "arena/printing/figures.hpp"
#include "arena/printing/name_key.hpp"
#include "arena/printing/query_text.hpp"
#include "arena/printing/standings_output.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace arena {
namespace {

using Rows = std::vector<Standings::Row>;
using support::printable;

constexpr int bar_columns = 17;
constexpr std::size_t max_name_length = 28;
constexpr std::size_t max_bots_in_matrix = 40;

std::string label_of(const Standings::Row& row) { return support::excerpt(row.name, max_name_length); }

std::string retirement_of(const Standings::Row& row) { return row.is_retired() ? " (retired)" : ""; }

/// The interval of a rating, on a scale that holds those of all.
std::string bar_of(const Rating& rating, const RowFigures& own, const std::vector<RowFigures>& all) {
    double low = -1;
    double high = 1;
    for (const RowFigures& figures : all) {
        low = std::min(low, figures.ends.low);
        high = std::max(high, figures.ends.high);
    }
    const auto column = [&](double elo) { return std::lround((elo - low) / (high - low) * (bar_columns - 1)); };
    std::string bar(bar_columns, ' ');
    bar[column(0)] = '.';
    if (!rating.elo) return bar;
    const long left = column(own.ends.low);
    const long right = column(own.ends.high);
    std::fill(bar.begin() + left, bar.begin() + right, '-');
    bar[left] = !rating.interval || std::isinf(rating.interval->low) ? '<' : '[';
    bar[right] = !rating.interval || std::isinf(rating.interval->high) ? '>' : ']';
    bar[column(*rating.elo)] = 'o';
    return bar;
}

std::string conduct_table(const Standings& standings, std::size_t max_rows) {
    const bool is_contest = standings.cases && standings.cases->are_named;
    std::vector<support::TableRow> table{
        is_contest ? support::TableRow{"#", "BOT", "MEAN SCORE", "", "MEAN ms", "MAX ms", "SLOWEST CASE"}
                   : support::TableRow{"#", "BOT", "MEAN SCORE", "", "FAULTS", "SKIPS", "ERRORS", "MEAN ms", "MAX ms"}};
    const std::vector<RowFigures> all = figures_of(standings);
    for (std::size_t place = 0; place < std::min(max_rows, all.size()); ++place) {
        const Standings::Row& row = standings.rows[place];
        const RowFigures& figures = all[place];
        support::TableRow& line = table.emplace_back(support::TableRow{figures.rank, label_of(row) + retirement_of(row),
                                                                       figures.mean_score, figures.score_error});
        if (!is_contest)
            line.insert(line.end(),
                        {fmt::to_string(row.faults), fmt::to_string(row.skips), fmt::to_string(row.errors)});
        line.insert(line.end(), {figures.mean_ms, figures.max_ms});
        if (is_contest) line.push_back(row.solo ? support::excerpt(row.solo->slowest_case, max_name_length) : "");
    }
    return support::format_table(is_contest ? "><><>><" : "><><>>>>>", std::move(table));
}

std::string matrix_block(const Rows& rows, std::size_t first_column, std::size_t columns) {
    std::vector<support::TableRow> table{{"#", "BOT"}};
    for (std::size_t column = 1; column <= columns; ++column)
        table.front().push_back(fmt::to_string(first_column + column));
    for (const Standings::Row& row : rows) {
        table.push_back({fmt::to_string(table.size()), label_of(row)});
        for (const Standings::Record& record : std::span(row.against).subspan(first_column, columns))
            table.back().push_back(percent_text(record.win_rate(), 0));
    }
    return support::format_table("><" + std::string(columns, '>'), std::move(table));
}

/// In as many blocks as it takes to fit 80 columns.
std::string matrix_text(const Rows& rows) {
    if (rows.size() > max_bots_in_matrix) return "\nWho beat whom is too wide to print; --json has it.\n";
    std::size_t longest_name = 0;
    for (const Standings::Row& row : rows) longest_name = std::max(longest_name, label_of(row).size());
    const std::size_t columns = (76 - std::min<std::size_t>(longest_name, 40)) / 5; // After the place and the name.
    std::string text = "\nWin rate of each row against each column, in percent:";
    for (std::size_t first = 0; first < rows.size(); first += columns)
        text += '\n' + matrix_block(rows, first, std::min(columns, rows.size() - first));
    return text;
}

std::string faults_text(const Rows& rows) {
    std::string text;
    for (const Standings::Row& row : rows) {
        if (const auto& refusal = row.first_refusal; refusal && !row.is_retired())
            text += fmt::format("\n{}'s first error, in match {}: {}\n", printable(row.name), refusal->first,
                                support::excerpt(refusal->second, 200));
        if (!row.first_fault) continue;
        const auto& [index, status, detail, command, seed_decides] = *row.first_fault;
        text += fmt::format("\n{} had a fault in {} of {} matches. Match {}: {}\n", printable(row.name), row.faults,
                            row.games, index, printable(status));
        if (!detail.empty())
            text += "  " + boost::algorithm::replace_all_copy(support::printable_lines(detail), "\n", "\n  ") + '\n';
        if (!command.empty())
            text += fmt::format(
                "  {}:\n    {}\n",
                seed_decides ? "To repeat it" : "The referee gets no seed, so this may play another match", command);
    }
    return text;
}

std::string names_text(const Rows& rows) {
    std::vector<NamedCommand> bots;
    for (const Standings::Row& row : rows) bots.push_back({row.name, row.command});
    return key_to_names(bots);
}

std::string notes_text(const Rows& rows) {
    std::vector<support::TableRow> table;
    for (const Standings::Row& row : rows)
        if (row.entry && !row.entry->note.empty()) table.push_back({label_of(row), row.entry->note});
    return table.empty() ? "" : "\nNotes:\n" + support::format_table("<<", std::move(table), "  ");
}

std::string warnings_text(const Standings& standings) {
    constexpr std::size_t page_width = 80;
    std::string text;
    for (const Standings::Warning& warning : standings.warnings)
        text += '\n' + support::wrapped("Warning: " + printable(warning.text), page_width);
    return text;
}

} // namespace

std::string ratings_text(const Standings& standings, std::size_t max_rows) {
    if (standings.rows.empty()) return {};
    const Measure measure = measure_of(standings);
    if (measure == Measure::mean_score) return conduct_table(standings, max_rows);
    std::vector<support::TableRow> table{
        standings.cases
            ? support::TableRow{"#", "BOT", "CASES", support::upper_case(name_of(measure)), "", "BEST", "ALONE",
                                "FAILED", ">NEXT"}
            : support::TableRow{"#", "BOT", "MATCHES", "W-D-L", "WIN%", "ELO", "", "95% INTERVAL", ">NEXT"}};
    const std::vector<RowFigures> all = figures_of(standings);
    for (std::size_t place = 0; place < std::min(max_rows, all.size()); ++place) {
        const Standings::Row& row = standings.rows[place];
        const RowFigures& figures = all[place];
        if (row.is_retired() && (place == 0 || !standings.rows[place - 1].is_retired()))
            table.push_back({"", "Retired:"});
        const std::string name = label_of(row) + (row.faults + row.own_voids > 0 ? " !" : "");
        if (const Standings::Solo solo = row.solo.value_or(Standings::Solo()); standings.cases)
            table.push_back({figures.rank, name, fmt::to_string(solo.cases), figures.figure, figures.interval,
                             fmt::to_string(solo.bests), fmt::to_string(solo.unique_bests), fmt::to_string(solo.failed),
                             figures.over_next});
        else
            table.push_back({figures.rank, name, fmt::to_string(row.games), figures.record, figures.win_rate,
                             figures.figure, figures.interval, bar_of(row.rating, figures, all), figures.over_next});
    }
    return support::format_table(standings.cases ? "><>><>>>>" : "><>>>><<>", std::move(table)) +
           verdict_text(standings);
}

std::string standings_text(const Standings& standings) {
    if (standings.rows.empty()) return "No matches.\n" + warnings_text(standings);
    std::string text = fmt::format(
        "{} match{} of {}{}{}{}\n\n{}", standings.games, standings.games == 1 ? "" : "es", printable(standings.game),
        standings.seed ? fmt::format(", seed {}", *standings.seed) : "",
        standings.filters.empty() ? "" : printable(fmt::format(", where {}", fmt::join(standings.filters, " and "))),
        standings.cases && standings.cases->minimises ? ". The lowest score is best." : "", ratings_text(standings));
    text += names_text(standings.rows) + notes_text(standings.rows) + warnings_text(standings);
    if (standings.breakdown || standings.worst) return text + breakdown_text(standings) + worst_text(standings);
    const Measure measure = measure_of(standings);
    if (measure != Measure::mean_score) text += '\n' + conduct_table(standings, SIZE_MAX);
    text += metrics_text(standings);
    if (measure == Measure::elo && standings.rows.size() > 2) text += matrix_text(standings.rows);
    return text + faults_text(standings.rows);
}

} // namespace arena
