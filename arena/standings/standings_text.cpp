#include "arena/standings/name_key.hpp"
#include "arena/standings/query_text.hpp"
#include "arena/standings/standings_output.hpp"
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

std::string name_of(const Standings::Row& row) { return support::excerpt(row.name, max_name_length); }

std::string retirement_of(const Standings::Row& row) { return row.is_retired() ? " (retired)" : ""; }

std::string plus_or_minus(std::optional<double> error, int decimals = 0) {
    // Rounded to 0, a small error would pass for none.
    return error ? fmt::format("+-{:.{}f}", *error > 0 ? std::max(*error, std::pow(10, -decimals)) : 0, decimals) : "";
}

std::string percent(std::optional<double> share, int decimals) {
    return share ? fmt::format("{:.{}f}", *share * 100, decimals) : "-";
}

bool is_even(const Interval& interval, double elo) {
    const auto [shorter, longer] = std::minmax({elo - interval.low, interval.high - elo});
    return longer <= 1.25 * shorter + 1 && std::isfinite(longer);
}

std::string rank_text(const Standings::Row& row) { return row.rank ? fmt::to_string(*row.rank) : ""; }

/// The interval of a rating, on a scale that holds those of all.
std::string bar_of(const Rating& rating, const Rows& all) {
    double low = -1;
    double high = 1;
    for (const Standings::Row& row : all) {
        const auto [left, right] = drawn_ends(row.rating);
        low = std::min(low, left);
        high = std::max(high, right);
    }
    const auto column = [&](double elo) { return std::lround((elo - low) / (high - low) * (bar_columns - 1)); };
    std::string bar(bar_columns, ' ');
    bar[column(0)] = '.';
    if (!rating.elo) return bar;
    const long left = column(drawn_ends(rating).low);
    const long right = column(drawn_ends(rating).high);
    std::fill(bar.begin() + left, bar.begin() + right, '-');
    bar[left] = rating.interval && std::isinf(rating.interval->low) ? '<' : '[';
    bar[right] = rating.interval && std::isinf(rating.interval->high) ? '>' : ']';
    bar[column(*rating.elo)] = 'o';
    return bar;
}

/// No number of games makes it certain.
std::string likelihood_text(double likelihood) {
    return likelihood > 0.999 ? "over 99.9" : likelihood < 0.001 ? "under 0.1" : percent(likelihood, 1);
}

/// For the newest few, since a class has one for each student.
std::string versions_text(const Rows& rows) {
    constexpr std::size_t most = 40;
    std::vector<const Standings::Row*> newest;
    for (const Standings::Row& row : rows)
        if (row.over_previous && !row.is_retired()) newest.push_back(&row);
    std::ranges::stable_sort(newest, std::greater(), [](const Standings::Row* row) { return row->entry->added; });
    newest.resize(std::min(newest.size(), most));
    std::string text = newest.empty() ? "" : "\n";
    for (const Standings::Row* row : newest) {
        const auto& [elo, interval, likelihood] = *row->over_previous;
        text += fmt::format("{} against {}: Elo {:+} {}, {}% likely the stronger\n", name_of(*row),
                            support::excerpt(row->entry->previous, max_name_length), std::lround(elo),
                            is_even(interval, elo) ? interval_text(elo, interval)
                                                   : '(' + interval_text(elo, interval) + ')',
                            likelihood_text(likelihood));
    }
    return text;
}

std::string pair_text(const Standings::Pair& pair) {
    const PairEstimate result = estimate(pair.shares);
    std::string text = fmt::format("\n{} against {}: ", printable(pair.first), printable(pair.second));
    if (result.elo)
        text += support::trim(fmt::format("Elo {:+.1f} {}", *result.elo,
                                          result.interval && result.interval->error(*result.elo) &&
                                                  !is_even(*result.interval, *result.elo)
                                              ? '(' + interval_text(*result.elo, result.interval) + ')'
                                              : plus_or_minus(result.elo_error, 1)));
    else if (result.interval)
        text += "Elo " + interval_text(0, result.interval);
    if (result.likelihood_of_superiority)
        text += fmt::format("{}{}% likely the stronger", result.elo || result.interval ? ", " : "",
                            likelihood_text(*result.likelihood_of_superiority));
    if (text.ends_with(' ')) text += "no whole pair of games tells them apart";
    if (const auto interval = result.win_rate.interval())
        text +=
            fmt::format("\nIt took {}% of the points in whole pairs (95% interval {} to {})",
                        percent(result.win_rate.rate(), 1), percent(interval->first, 1), percent(interval->second, 1));
    return text + fmt::format("\nPairs in which it took 0, 1/4, 1/2, 3/4 and all points: {}\n",
                              fmt::join(pair.shares.pentanomial(), " "));
}

std::string sprt_text(const Sprt& sprt) {
    const auto [elo0, elo1] = sprt.hypotheses;
    const std::string verdict = sprt.stronger()  ? fmt::format("stronger ({} Elo rather than {})", elo1, elo0)
                                : sprt.decided() ? fmt::format("not stronger ({} Elo rather than {})", elo0, elo1)
                                                 : "undecided";
    return fmt::format("SPRT after {} pairs: LLR {:.2f} of +-{:.2f}, {}\n", sprt.pairs, sprt.llr, Sprt::bound, verdict);
}

/// Three digits of the largest mean score are shown, since a referee's scores may all be small fractions.
int score_decimals(const Rows& rows) {
    constexpr int most = 9;
    double largest = 0;
    for (const Standings::Row& row : rows) largest = std::max(largest, std::abs(row.mean_score));
    return largest == 0 ? 1 : std::clamp(2 - static_cast<int>(std::floor(std::log10(largest))), 1, most);
}

std::string conduct_table(const Rows& rows, std::size_t max_rows) {
    std::vector<support::TableRow> table{
        {"#", "BOT", "MEAN SCORE", "", "FAULTS", "SKIPS", "ERRORS", "MEAN ms", "MAX ms"}};
    const int usual_decimals = score_decimals(rows);
    for (const Standings::Row& row : rows) {
        if (table.size() > max_rows) break;
        const int decimals = std::abs(row.mean_score) < 1000 ? usual_decimals : 0;
        table.push_back({rank_text(row), name_of(row) + retirement_of(row),
                         fmt::format("{:.{}f}", row.mean_score, decimals), plus_or_minus(row.score_error, decimals),
                         fmt::to_string(row.faults), fmt::to_string(row.skips), fmt::to_string(row.errors),
                         fmt::format("{:.2f}", row.mean_ms), fmt::format("{:.1f}", row.max_ms)});
    }
    return support::format_table("><><>>>>>", std::move(table));
}

std::string matrix_block(const Rows& rows, std::size_t first_column, std::size_t columns) {
    std::vector<support::TableRow> table{{"#", "BOT"}};
    for (std::size_t column = 1; column <= columns; ++column)
        table.front().push_back(fmt::to_string(first_column + column));
    for (const Standings::Row& row : rows) {
        table.push_back({fmt::to_string(table.size()), name_of(row)});
        for (const Standings::Record& record : std::span(row.against).subspan(first_column, columns))
            table.back().push_back(percent(record.win_rate(), 0));
    }
    return support::format_table("><" + std::string(columns, '>'), std::move(table));
}

/// In as many blocks as it takes to fit 80 columns.
std::string matrix_text(const Rows& rows) {
    if (rows.size() > max_bots_in_matrix) return "\nWho beat whom is too wide to print; --json has it.\n";
    std::size_t longest_name = 0;
    for (const Standings::Row& row : rows) longest_name = std::max(longest_name, name_of(row).size());
    const std::size_t columns = (76 - std::min<std::size_t>(longest_name, 40)) / 5; // After the place and the name.
    std::string text = "\nWin rate of each row against each column, in percent:";
    for (std::size_t first = 0; first < rows.size(); first += columns)
        text += '\n' + matrix_block(rows, first, std::min(columns, rows.size() - first));
    return text;
}

std::string faults_text(const Rows& rows) {
    std::string text;
    for (const Standings::Row& row : rows) {
        if (!row.first_fault) continue;
        const auto& [index, status, detail, command] = *row.first_fault;
        text += fmt::format("\n{} had a fault in {} of {} games. Game {}: {}\n", printable(row.name), row.faults,
                            row.games, index, printable(status));
        if (!detail.empty())
            text += "  " + boost::algorithm::replace_all_copy(support::printable_lines(detail), "\n", "\n  ") + '\n';
        if (!command.empty()) text += "  To repeat it:\n    " + command + '\n';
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
        if (row.entry && !row.entry->note.empty()) table.push_back({name_of(row), row.entry->note});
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

bool is_solo(const Standings& standings) {
    return !standings.pair &&
           std::ranges::none_of(standings.rows, [](const Standings::Row& row) { return row.overall.games > 0; });
}

std::string verdict_text(const Standings& standings) {
    return (standings.pair ? pair_text(*standings.pair) : "") + (standings.sprt ? sprt_text(*standings.sprt) : "") +
           versions_text(standings.rows);
}

std::string brief_likelihood(double likelihood) { return likelihood > 0.99 ? ">99%" : percent(likelihood, 0) + '%'; }

Interval drawn_ends(const Rating& rating) {
    const double elo = rating.elo.value_or(0);
    if (!rating.interval) return {elo, elo};
    const double reach = rating.error().value_or(0) / 2;
    const auto [low, high] = *rating.interval;
    return {std::isinf(low) ? elo - reach : low, std::isinf(high) ? elo + reach : high};
}

std::string interval_text(double elo, const std::optional<Interval>& interval) {
    if (!interval || !interval->error(elo)) return "";
    if (is_even(*interval, elo)) return plus_or_minus(interval->error(elo));
    if (std::isinf(interval->high)) return fmt::format("over {:+}", std::lround(std::floor(interval->low)));
    if (std::isinf(interval->low)) return fmt::format("under {:+}", std::lround(std::ceil(interval->high)));
    return fmt::format("{:+} to {:+}", std::lround(interval->low), std::lround(interval->high));
}

std::string ratings_text(const Standings& standings, std::size_t max_rows) {
    if (standings.rows.empty()) return {};
    if (is_solo(standings)) return conduct_table(standings.rows, max_rows);
    std::vector<support::TableRow> table{{"#", "BOT", "GAMES", "W-D-L", "WIN%", "ELO", "", "95% INTERVAL", ">NEXT"}};
    for (const Standings::Row& row : std::span(standings.rows).first(std::min(max_rows, standings.rows.size()))) {
        if (row.is_retired() && (&row == standings.rows.data() || !(&row - 1)->is_retired()))
            table.push_back({"", "Retired:"});
        table.push_back(
            {rank_text(row), name_of(row) + (row.faults + row.own_voids > 0 ? " !" : ""), fmt::to_string(row.games),
             fmt::format("{}-{}-{}", row.wins, row.draws, row.losses), percent(row.overall.win_rate(), 1),
             row.rating.elo ? fmt::format("{:+}", std::lround(*row.rating.elo)) : "-",
             interval_text(row.rating.elo.value_or(0), row.rating.interval), bar_of(row.rating, standings.rows),
             row.over_next ? brief_likelihood(row.over_next->likelihood) : ""});
    }
    return support::format_table("><>>>><<>", std::move(table)) + verdict_text(standings);
}

std::string standings_text(const Standings& standings) {
    if (standings.rows.empty()) return "No games.\n" + warnings_text(standings);
    std::string text = fmt::format(
        "{} game{} of {}{}\n\n{}", standings.games, standings.games == 1 ? "" : "s", printable(standings.game),
        standings.seed ? fmt::format(", seed {}", *standings.seed) : "", ratings_text(standings));
    text += names_text(standings.rows) + notes_text(standings.rows) + warnings_text(standings);
    if (standings.breakdown || standings.worst) return text + breakdown_text(standings) + worst_text(standings);
    if (!is_solo(standings)) text += '\n' + conduct_table(standings.rows, SIZE_MAX);
    text += metrics_text(standings);
    if (!is_solo(standings) && standings.rows.size() > 2) text += matrix_text(standings.rows);
    return text + faults_text(standings.rows);
}

} // namespace arena
