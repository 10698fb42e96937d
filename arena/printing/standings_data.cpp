// The standings for programs: JSON and CSV.

#include "arena/printing/standings_output.hpp"
#include "support/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <cmath>

namespace arena {
namespace {

json::value figure(std::optional<double> value, int decimals = 3) {
    if (!value || !std::isfinite(*value)) return nullptr;
    const double scale = std::pow(10, decimals);
    return std::round(*value * scale) / scale + 0.0; // Adding zero turns -0 into 0.
}

/// A game's scores may all be small fractions.
json::value score_figure(std::optional<double> score) {
    const double size = std::abs(score.value_or(0));
    return figure(score, size > 0 && size < 1 ? std::min(3 - static_cast<int>(std::floor(std::log10(size))), 300) : 3);
}

void add_interval(json::object& object, const std::optional<Interval>& interval) {
    object["elo_low"] = interval ? figure(interval->low) : json::value();
    object["elo_high"] = interval ? figure(interval->high) : json::value();
}

void add_case_gain(json::object& object, const CaseGain& gain) {
    object.insert({{"cases", gain.cases},
                   {"gain", figure(gain.value, 6)},
                   {"gain_error", figure(gain.error, 6)},
                   {"plain_gain_error", figure(gain.plain_error, 6)},
                   {"ahead", gain.ahead},
                   {"behind", gain.behind},
                   {"los", figure(gain.likelihood, 6)}});
}

void add_solo(json::object& columns, const Standings::Solo& solo) {
    columns.insert({{"cases", solo.cases},
                    {"relative", figure(solo.relative, 6)},
                    {"relative_error", solo.relative ? figure(solo.error, 6) : json::value()},
                    {"mean_place", figure(solo.mean_place, 6)},
                    {"failed", solo.failed},
                    {"bests", solo.bests},
                    {"unique_bests", solo.unique_bests},
                    {"slowest_case", solo.cases > 0 ? json::value(solo.slowest_case) : json::value()}});
    if (solo.over_next) columns["los_next"] = figure(solo.over_next->likelihood, 6);
}

json::object columns_of(const Standings::Row& row, const Standings& standings) {
    json::object columns{{"name", row.name},
                         {"games", row.games},
                         {"wins", row.wins},
                         {"draws", row.draws},
                         {"losses", row.losses},
                         {"win_rate", figure(row.overall.win_rate(), 6)},
                         {"elo", figure(row.rating.elo)},
                         {"elo_error", figure(row.rating.error())},
                         {"mean_score", score_figure(row.mean_score)},
                         {"score_error", score_figure(row.score_error)},
                         {"faults", row.faults},
                         {"skips", row.skips},
                         {"errors", row.errors},
                         {"mean_ms", figure(row.mean_ms)},
                         {"max_ms", figure(row.max_ms)}};
    if (row.entry) columns.insert({{"retired", row.entry->retired}, {"added", row.entry->added}});
    columns["rank"] = row.rank ? json::value(*row.rank) : json::value();
    add_interval(columns, row.rating.interval);
    columns["los_next"] = row.over_next ? figure(row.over_next->likelihood, 6) : json::value();
    columns["voids"] = row.voids;
    if (standings.cases) add_solo(columns, row.solo.value_or(Standings::Solo()));
    return columns;
}

void add_win_rate(json::object& object, std::optional<double> rate, std::optional<std::pair<double, double>> interval) {
    object["win_rate"] = figure(rate, 6);
    object["win_rate_low"] = interval ? figure(interval->first, 6) : json::value();
    object["win_rate_high"] = interval ? figure(interval->second, 6) : json::value();
}

json::object columns_of(const Standings::Group::Row& row, const Standings& standings) {
    json::object columns{{"name", row.name},
                         {"games", row.counts.games},
                         {"wins", row.counts.wins},
                         {"draws", row.counts.draws},
                         {"losses", row.counts.losses}};
    add_win_rate(columns, row.counts.overall.win_rate(), row.interval);
    columns["mean_score"] = row.counts.faults < row.counts.games ? score_figure(row.mean_score) : json::value();
    if (standings.cases) columns.insert({{"relative", figure(row.relative, 6)}, {"faults", row.counts.faults}});
    return columns;
}

json::value text_or_null(const std::string& text) { return text.empty() ? json::value() : json::value(text); }

json::value value_of(const Standings::Group& group) {
    return group.value ? std::visit([](const auto& held) { return json::value(held); }, *group.value) : json::value();
}

json::array groups_to_json(const Standings& standings) {
    json::array groups;
    for (const Standings::Group& group : standings.breakdown->groups) {
        json::object object{{"value", value_of(group)}, {"games", group.games}};
        if (group.range) object.insert({{"from", group.range->first}, {"to", group.range->second}});
        json::array& rows = object["standings"].emplace_array();
        for (const Standings::Group::Row& row : group.rows) rows.push_back(columns_of(row, standings));
        groups.push_back(std::move(object));
    }
    return groups;
}

json::array worst_to_json(const Standings::Worst& worst) {
    json::array seeds;
    for (const Standings::Worst::Seed& seed : worst.seeds) {
        seeds.push_back(json::object{{"seed", seed.seed},
                                     {"games", seed.games},
                                     {worst.by_score ? "score" : "points", score_figure(seed.got)},
                                     {"expected", score_figure(seed.expected)},
                                     {"opponents", json::array(seed.opponents.begin(), seed.opponents.end())},
                                     {"index", seed.index},
                                     {"replay", text_or_null(seed.replay)},
                                     {"command", text_or_null(seed.command)}});
        json::object& added = seeds.back().get_object();
        if (!seed.name.empty()) added["case"] = seed.name;
        if (worst.against_best) added["relative"] = figure(seed.relative, 6);
    }
    return seeds;
}

json::object row_to_json(const Standings::Row& row, const Standings& standings) {
    json::object object = columns_of(row, standings);
    json::array& against = object["against"].emplace_array();
    for (std::size_t other = 0; other < row.against.size(); ++other)
        if (const Standings::Record& record = row.against[other]; record.games > 0)
            against.push_back(json::object{{"name", standings.rows[other].name},
                                           {"games", record.games},
                                           {"win_rate", figure(record.win_rate(), 6)}});
    object["in_mean"] = row.rating.in_mean;
    object["previous"] = nullptr;
    if (const auto& lead = row.over_previous) {
        object["previous"] = json::object{
            {"name", row.entry->previous}, {"elo", figure(lead->elo)}, {"los", figure(lead->likelihood, 6)}};
        add_interval(object["previous"].as_object(), lead->interval);
    }
    if (row.solo && row.solo->over_previous) {
        object["previous"] = json::object{{"name", row.entry->previous}};
        add_case_gain(object["previous"].as_object(), *row.solo->over_previous);
    }
    if (row.entry) object["note"] = row.entry->note;
    object["command"] = text_or_null(row.command);
    json::object& metrics = object["metrics"].emplace_object();
    for (const auto& [key, mean] : row.metrics) metrics[key] = mean;
    object["first_fault"] = nullptr;
    if (const auto& fault = row.first_fault)
        object["first_fault"] = json::object{{"index", fault->index},
                                             {"status", fault->status},
                                             {"detail", fault->detail},
                                             {"command", text_or_null(fault->command)}};
    return object;
}

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csv_text(std::string_view bytes) {
    const std::string text = support::printable(bytes);
    const bool formula = support::trim(text).find_first_of("=+-@") == 0;
    return (formula ? "\"'" : "\"") + boost::algorithm::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string csv_heading(const json::object& columns) {
    std::string text;
    for (const auto& column : columns) text.append(column.key()) += ',';
    text.back() = '\n';
    return text;
}

std::string csv_field(const json::value& value) {
    return (value.is_string() ? csv_text(value.get_string()) : value.is_null() ? "" : json::to_text(value)) + ',';
}

std::string csv_line(const json::object& columns) {
    std::string text;
    for (const auto& column : columns) text += csv_field(column.value());
    text.back() = '\n';
    return text;
}

std::string groups_csv(const Standings& standings) {
    std::string text = "value," + csv_heading(columns_of(Standings::Group::Row(), standings));
    for (const Standings::Group& group : standings.breakdown->groups)
        for (const Standings::Group::Row& row : group.rows)
            text += csv_field(value_of(group)) + csv_line(columns_of(row, standings));
    return text;
}

} // namespace

std::string standings_json(const Standings& standings) {
    json::object object{{"game", text_or_null(standings.game)},
                        {"seed", standings.seed ? json::value(*standings.seed) : json::value()},
                        {"games", standings.games},
                        {"voids", standings.voids}};
    json::array& rows = object["standings"].emplace_array();
    for (const Standings::Row& row : standings.rows) rows.push_back(row_to_json(row, standings));
    if (const auto& pair = standings.pair) {
        const PairEstimate result = estimate(pair->shares);
        const Pentanomial counts = pair->shares.pentanomial();
        object["pair"] = json::object{{"first", pair->first},
                                      {"second", pair->second},
                                      {"pentanomial", json::array(counts.begin(), counts.end())},
                                      {"elo", figure(result.elo)},
                                      {"elo_error", figure(result.elo_error)},
                                      {"los", figure(result.likelihood_of_superiority, 6)}};
        add_interval(object["pair"].as_object(), result.interval);
        add_win_rate(object["pair"].as_object(), result.share, result.share_interval());
    }
    if (standings.cases && standings.cases->pair) {
        const Standings::Cases::Pair& pair = *standings.cases->pair;
        object["pair"] = json::object{{"first", pair.first}, {"second", pair.second}};
        add_case_gain(object["pair"].as_object(), pair.gain);
    }
    if (const auto& sprt = standings.sprt)
        object["sprt"] = json::object{{"elo0", sprt->hypotheses.elo0}, {"elo1", sprt->hypotheses.elo1},
                                      {"pairs", sprt->pairs},          {"llr", figure(sprt->llr)},
                                      {"lower", figure(-Sprt::bound)}, {"upper", figure(Sprt::bound)},
                                      {"verdict", sprt->verdict()},    {"tested", sprt->tested}};
    if (standings.breakdown) object["groups"] = groups_to_json(standings);
    if (standings.worst) object["worst"] = worst_to_json(*standings.worst);
    json::array& warnings = object["warnings"].emplace_array();
    for (const auto& [kind, text] : standings.warnings)
        warnings.push_back(json::object{{"kind", kind}, {"text", text}});
    return json::to_text(object) + '\n';
}

std::string standings_csv(const Standings& standings) {
    if (standings.breakdown) return groups_csv(standings);
    std::string text =
        csv_heading(columns_of(standings.rows.empty() ? Standings::Row() : standings.rows[0], standings));
    for (const Standings::Row& row : standings.rows) text += csv_line(columns_of(row, standings));
    return text;
}

std::string format_standings(const Standings& standings, StandingsFormat format) {
    if (format == StandingsFormat::text) return standings_text(standings);
    if (format == StandingsFormat::json) return standings_json(standings);
    for (const Standings::Warning& warning : standings.warnings) support::complain("warning: " + warning.text);
    return standings_csv(standings);
}

} // namespace arena
