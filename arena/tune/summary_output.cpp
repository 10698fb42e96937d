#include "arena/tune/summary.hpp"
#include "support/json.hpp"
#include "support/shell.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

namespace arena::tune {
namespace {

using bots::param_text;

constexpr std::size_t text_columns = 100;

std::string paragraph(const std::string& text) { return support::wrapped(support::printable(text), text_columns); }

std::string table_of(const Summary& summary) {
    std::vector<support::TableRow> rows{{"PARAMETER", "START", "TUNED", "RANGE", ""}};
    for (const auto& [parameter, value, shows_effect, at_edge] : summary.rows) {
        std::vector<std::string_view> notes;
        if (parameter.held) notes.emplace_back("held");
        if (shows_effect == false) notes.emplace_back("seems not to matter");
        if (at_edge && (value != parameter.start || shows_effect == true))
            notes.emplace_back("at the edge of its range");
        rows.push_back({parameter.name, fmt::format("{:.10g}", parameter.start), param_text(value),
                        fmt::format("{} to {}", param_text(parameter.min), param_text(parameter.max)),
                        fmt::to_string(fmt::join(notes, "; "))});
    }
    return support::format_table("<>><<", rows, "  ");
}

std::string notes_on_rows(const Summary& summary) {
    const auto any = [&](auto holds) { return std::ranges::any_of(summary.rows, holds); };
    std::string text;
    std::vector<std::string_view> unknown;
    for (const Summary::Row& row : summary.rows)
        if (!row.shows_effect && !row.parameter.held) unknown.emplace_back(row.parameter.name);
    if (!unknown.empty())
        text += paragraph(fmt::format("The run could not tell whether {}: {}.",
                                      unknown.size() == 1 ? "this parameter matters" : "these parameters matter",
                                      fmt::join(unknown, ", ")));
    if (any([](const Summary::Row& row) { return row.shows_effect == false; }))
        text += paragraph(fmt::format(
            "Where a parameter seems not to matter, the 95% interval of its effect, among the "
            "values tried, is within {}. Check that the bot reads it.",
            summary.objective == Objective::rank ? fmt::format("{} Elo", elo_worth_having)
                                                 : "a twelfth of the usual gap between the versions' scores"));
    if (any([](const Summary::Row& row) { return row.at_edge && row.shows_effect == true; }))
        text +=
            "Where a parameter that matters ends at the edge, --resume with a wider range may find a better value.\n";
    return text.empty() ? text : '\n' + text;
}

std::string figures_of(const Summary& summary) {
    const auto& [tuned, start] = summary.means;
    std::string text;
    if (summary.relative)
        text += fmt::format("  Gain: {}; without failures, the mean scores are {:.6g} and {:.6g}\n",
                            summary.relative->text(" relative points"), tuned.score, start.score);
    else if (summary.objective == Objective::score && summary.score)
        text += fmt::format("  Score: {}; the means are {:.6g} and {:.6g}\n", summary.score->text(""), tuned.score,
                            start.score);
    if (summary.elo)
        text += fmt::format("  Gain: {}; the win rates are {:.1f}% and {:.1f}%\n", summary.elo->text(" Elo"),
                            100 * tuned.win_share, 100 * start.win_share);
    if (text.empty()) return text;
    return fmt::format("The tuned values and the starting ones, {}in {} more matches {}:\n{}",
                       summary.rivals == Rivals::opponents ? "each against the opponents "
                       : summary.rivals == Rivals::none    ? ""
                                                           : "against each other ",
                       summary.confirmation_games, summary.confirmed_on, text);
}

std::string sentence_on(const Summary& summary) {
    const bool by_score = summary.objective == Objective::score && !summary.relative;
    switch (summary.verdict) {
    case Verdict::unchanged: return "The tuned values are the starting ones, so there is no gain.";
    case Verdict::better: return by_score ? "The tuned values score more." : "The tuned values are stronger.";
    case Verdict::worse:
        return fmt::format("The tuned values {}. Keep the starting ones.", by_score ? "score less" : "are weaker");
    case Verdict::undecided:
        return fmt::format(
            "The gain cannot be told from none. {} would narrow the interval, and more --games may find better values.",
            summary.has_fixed_cases ? "More cases, with a --confirm that plays them all," : "A larger --confirm");
    case Verdict::unconfirmed: break;
    }
    return summary.confirmation_cut_short
               ? "The confirmation was cut short, so there is no verdict."
               : "The tuned values are not confirmed, and may be no better than the starting ones.";
}

json::value json_number(const Parameter& parameter, double value) {
    return parameter.whole ? json::value(static_cast<std::int64_t>(value)) : json::value(value);
}

void add_gain(json::object& object, const std::string& key, const std::optional<Gain>& gain) {
    object[key] = gain ? json::value(gain->value) : json::value();
    object[key + "_error"] = gain && gain->error ? json::value(*gain->error) : json::value();
}

} // namespace

std::string summary_text(const Summary& summary) {
    std::string text = fmt::format("Tuned {} by {} in {} matches (seed {}).\n\n", support::printable(summary.bot),
                                   name_of(summary.objective), summary.games, summary.seed);
    text += table_of(summary) + notes_on_rows(summary) + '\n' + figures_of(summary) + paragraph(sentence_on(summary));
    for (const Summary::Warning& warning : summary.warnings) {
        std::string_view command = warning.text; // What follows its first line is not to be wrapped.
        text += '\n' + paragraph(fmt::format("Warning: {}", support::take_until(command, '\n')));
        if (!command.empty()) text += fmt::format("  {}\n", support::printable(command));
    }
    return text +
           fmt::format("\nThis BOT argument plays the tuned values:\n  {}\n", support::shell_quoted(summary.command));
}

std::string summary_json(const Summary& summary) {
    json::object values;
    json::array details;
    for (const auto& [parameter, value, shows_effect, at_edge] : summary.rows) {
        values[parameter.name] = json_number(parameter, value);
        details.push_back({{"name", parameter.name},
                           {"type", parameter.whole ? "int" : "float"},
                           {"start", json_number(parameter, parameter.start)},
                           {"min", json_number(parameter, parameter.min)},
                           {"max", json_number(parameter, parameter.max)},
                           {"held", parameter.held},
                           {"shows_effect", shows_effect ? json::value(*shows_effect) : json::value()},
                           {"at_edge", at_edge}});
    }
    json::object confirmation{{"games", summary.confirmation_games}};
    add_gain(confirmation, "elo", summary.elo);
    add_gain(confirmation, "score", summary.score);
    if (summary.rivals == Rivals::none) add_gain(confirmation, "relative", summary.relative);
    confirmation["verdict"] = name_of(summary.verdict);
    json::array warnings;
    for (const auto& [kind, text] : summary.warnings) warnings.push_back({{"kind", kind}, {"text", text}});
    return json::to_text(json::object{{"params", values},
                                      {"games", summary.games},
                                      {"command", summary.command},
                                      {"confirmation", confirmation},
                                      {"objective", name_of(summary.objective)},
                                      {"seed", summary.seed},
                                      {"details", details},
                                      {"warnings", warnings}}) +
           '\n';
}

} // namespace arena::tune
