#include "arena/check/report.hpp"

#include "arena/match/result_json.hpp"
#include "support/json.hpp"
#include "support/paths.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace arena::check {
namespace {

constexpr int check_format = 1;
constexpr std::size_t page_width = 100;
constexpr std::size_t label_width = 12;
constexpr std::size_t max_lines_shown = 7;
constexpr std::size_t max_quoted_bytes = 120;

double slowest_ms(const Diagnosis& diagnosis) {
    return std::chrono::duration<double, std::milli>(std::chrono::round<std::chrono::microseconds>(diagnosis.slowest))
        .count();
}

std::string row(std::string_view label, std::string_view text) {
    return fmt::format("  {:<{}}{}\n", label, label_width - 2, text);
}

std::string paragraph(std::string_view label, std::string_view text) {
    constexpr std::size_t room = page_width - label_width;
    const std::string safe = support::printable_lines(text);
    std::string rows;
    for (const std::string_view line : support::split(safe, '\n')) {
        const std::string pieces = support::wrapped(line, room);
        for (const std::string_view piece : support::split(pieces, '\n')) rows += row(std::exchange(label, ""), piece);
    }
    return rows;
}

/// The middle of a long quotation is left out.
template <typename Line>
std::string quotation(std::string_view label, const std::vector<Line>& lines) {
    constexpr std::size_t kept = max_lines_shown / 2;
    std::string rows;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines.size() <= max_lines_shown || index < kept || index >= lines.size() - kept)
            rows += row(std::exchange(label, ""), "| " + support::excerpt(lines[index], max_quoted_bytes));
        else if (index == kept)
            rows += row("", fmt::format("  ({} more lines)", lines.size() - 2 * kept));
    }
    return rows;
}

std::string text_of(const Finding& finding) {
    std::string text = '\n' + paragraph(finding.warning ? "WARNING" : "FAULT", finding.title);
    if (!finding.scene.empty())
        text += row("Scene", fmt::format("{}{}", finding.scene,
                                         finding.turn > 0 ? fmt::format(", turn {}", finding.turn.value_or(0)) : ""));
    return text + quotation("Was sent", finding.sent) + quotation("Wrote", finding.wrote) +
           quotation("Stderr", support::split(finding.standard_error, '\n')) + paragraph("Cure", finding.cure);
}

std::string files_text(const std::vector<std::string>& files) {
    constexpr std::size_t max_shown = 40;
    std::string text;
    for (std::size_t index = 0; index < std::min(files.size(), max_shown); ++index)
        text += (index > 0 ? ", " : "") + support::printable(support::path_of_stored_name(files[index]).native());
    if (files.size() > max_shown) text += fmt::format(" and {} more, which --json lists", files.size() - max_shown);
    return text.empty() ? "" : paragraph("Files", text);
}

json::value or_null(std::string_view text) { return text.empty() ? json::value() : json::value(text); }

json::object json_of(const Finding& finding) {
    return {{"kind", finding.kind},
            {"severity", finding.warning ? "warning" : "fault"},
            {"title", finding.title},
            {"trigger", or_null(finding.trigger)},
            {"scene", or_null(finding.scene)},
            {"turn", finding.turn ? json::value(*finding.turn) : json::value()},
            {"sent", json::array(finding.sent.begin(), finding.sent.end())},
            {"wrote", json::array(finding.wrote.begin(), finding.wrote.end())},
            {"stderr", finding.standard_error},
            {"cure", finding.cure}};
}

json::object json_of(const std::string& name, const std::string& command, const Diagnosis& diagnosis) {
    json::array findings;
    for (const Finding& finding : diagnosis.findings) findings.emplace_back(json_of(finding));
    return {{"name", name},
            {"command", command},
            {"ok", diagnosis.passed()},
            {"scenes", diagnosis.scenes_played},
            {"answers", diagnosis.answers},
            {"max_ms", slowest_ms(diagnosis)},
            {"refused", diagnosis.refusals.size()},
            {"files", json::array(diagnosis.files.begin(), diagnosis.files.end())},
            {"findings", findings}};
}

} // namespace

std::string text_of(const std::string& name, const Diagnosis& diagnosis) {
    std::string text = support::printable(name);
    if (diagnosis.passed() && diagnosis.answers == 0) // As a referee, or a bot that a referee has started.
        text += diagnosis.scenes_played == 0 ? " was not tried.\n" : " passes.\n";
    else
        text += diagnosis.passed() ? fmt::format(" passes: {} answers in {} scenes, the slowest in {:.1f} ms.\n",
                                                 diagnosis.answers, diagnosis.scenes_played, slowest_ms(diagnosis))
                                   : " fails. One fault can hide another, so check again once it is mended.\n";
    text += files_text(diagnosis.files);
    for (const Finding& finding : diagnosis.findings) text += text_of(finding);
    if (diagnosis.refusals.empty()) return text;
    return text + '\n' +
           paragraph("Note",
                     fmt::format(
                         "The game refused {} of its commands. That is no fault, but may lose the match. The first: {}",
                         diagnosis.refusals.size(), diagnosis.refusals[0]));
}

std::string json_line_of(std::string_view game, const Limits& limits, const std::vector<CheckedBot>& bots) {
    json::array entries;
    for (const auto& [name, command, diagnosis] : bots) entries.emplace_back(json_of(name, command, diagnosis));
    const bool passed = std::ranges::all_of(bots, &Diagnosis::passed, &CheckedBot::diagnosis);
    return json::to_text(json::object{{"format", check_format},
                                      {"game", game},
                                      {"limits", to_json(limits)},
                                      {"ok", passed},
                                      {"bots", entries}}) +
           '\n';
}

} // namespace arena::check
