// The standings for programs: JSON and CSV.

#include "arena/standings/standings_output.hpp"
#include "support/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <cmath>

namespace arena {
namespace {

json::value figure(std::optional<double> value, int decimals = 3) {
    if (!value) return nullptr;
    const double scale = std::pow(10, decimals);
    return std::round(*value * scale) / scale + 0.0; // Adding zero turns -0 into 0.
}

json::object columns_of(const Standings::Row& row) {
    return {{"name", row.name},
            {"games", row.games},
            {"wins", row.wins},
            {"draws", row.draws},
            {"losses", row.losses},
            {"win_rate", figure(row.overall.win_rate(), 6)},
            {"elo", figure(row.rating.elo)},
            {"elo_error", figure(row.rating.error)},
            {"mean_score", figure(row.mean_score)},
            {"score_error", figure(row.score_error)},
            {"faults", row.faults},
            {"skips", row.skips},
            {"errors", row.errors},
            {"mean_ms", figure(row.mean_ms)},
            {"max_ms", figure(row.max_ms)}};
}

json::object row_to_json(const Standings::Row& row, const Standings& standings) {
    json::object object = columns_of(row);
    json::array& against = object["against"].emplace_array();
    for (std::size_t other = 0; other < row.against.size(); ++other)
        if (const Standings::Record& record = row.against[other]; record.games > 0)
            against.push_back(json::object{{"name", standings.rows[other].name},
                                           {"games", record.games},
                                           {"win_rate", figure(record.win_rate(), 6)}});
    object["command"] = row.command.empty() ? json::value() : json::value(row.command);
    object["first_fault"] = nullptr;
    if (const auto& fault = row.first_fault)
        object["first_fault"] =
            json::object{{"index", fault->index},
                         {"status", fault->status},
                         {"detail", fault->detail},
                         {"command", fault->command.empty() ? json::value() : json::value(fault->command)}};
    return object;
}

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csv_text(std::string_view bytes) {
    const std::string text = support::printable(bytes);
    const bool formula = support::trim(text).find_first_of("=+-@") == 0;
    return (formula ? "\"'" : "\"") + boost::algorithm::replace_all_copy(text, "\"", "\"\"") + '"';
}

} // namespace

std::string standings_json(const Standings& standings) {
    json::object object{{"game", standings.game.empty() ? json::value() : json::value(standings.game)},
                        {"seed", standings.seed ? json::value(*standings.seed) : json::value()},
                        {"games", standings.games}};
    json::array& rows = object["standings"].emplace_array();
    for (const Standings::Row& row : standings.rows) rows.push_back(row_to_json(row, standings));
    if (const auto& pair = standings.pair) {
        const PairEstimate result = estimate(pair->counts);
        object["pair"] = json::object{{"first", pair->first},
                                      {"second", pair->second},
                                      {"pentanomial", json::array(pair->counts.begin(), pair->counts.end())},
                                      {"elo", figure(result.elo)},
                                      {"elo_error", figure(result.elo_error)},
                                      {"los", figure(result.likelihood_of_superiority, 6)}};
    }
    if (const auto& sprt = standings.sprt)
        object["sprt"] = json::object{{"elo0", sprt->hypotheses.elo0}, {"elo1", sprt->hypotheses.elo1},
                                      {"pairs", sprt->pairs},          {"llr", figure(sprt->llr)},
                                      {"lower", figure(-Sprt::bound)}, {"upper", figure(Sprt::bound)},
                                      {"verdict", sprt->verdict()}};
    json::array& warnings = object["warnings"].emplace_array();
    for (const auto& [kind, text] : standings.warnings)
        warnings.push_back(json::object{{"kind", kind}, {"text", text}});
    return json::to_text(object) + '\n';
}

std::string standings_csv(const Standings& standings) {
    std::string text;
    for (const auto& column : columns_of({})) text.append(column.key()) += ',';
    text.back() = '\n';
    for (const Standings::Row& row : standings.rows) {
        for (const auto& [key, value] : columns_of(row))
            text += (value.is_string() ? csv_text(value.get_string())
                     : value.is_null() ? ""
                                       : json::to_text(value)) +
                    ',';
        text.back() = '\n';
    }
    return text;
}

std::string format_standings(const Standings& standings, StandingsFormat format) {
    if (format == StandingsFormat::text) return standings_text(standings);
    if (format == StandingsFormat::json) return standings_json(standings);
    for (const Standings::Warning& warning : standings.warnings) support::complain("warning: " + warning.text);
    return standings_csv(standings);
}

} // namespace arena
