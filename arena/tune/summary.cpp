#include "arena/tune/summary.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace arena::tune {
namespace {

using Warnings = std::vector<Summary::Warning>;

constexpr std::int64_t games_per_tolerable_fault = 10;
constexpr double one_sided_share = 0.95;

std::string first_fault_of(const Standings::Row& row) {
    if (!row.first_fault) return {};
    const std::string_view detail = row.first_fault->detail;
    return fmt::format(" The first: {}, {}{}{}", row.first_fault->status, detail.substr(0, detail.find('\n')),
                       row.first_fault->command.empty() ? "" : "\n", row.first_fault->command);
}

void warn_of_phase(const PairedRounds& phase, bool confirms, Warnings& warnings) {
    if (phase.games_played() == 0) return;
    const Standings standings = phase.standings();
    const std::string_view when = confirms ? "In the confirmation" : "While tuning";
    const Standings::Row* first_faulty = nullptr;
    std::int64_t faults = 0;
    for (const Standings::Row& row : standings.rows) {
        const bool is_version = std::ranges::count(phase.names(), row.name) > 0;
        if (row.faults == 0) continue;
        if (is_version && !confirms) {
            faults += row.faults;
            if (first_faulty == nullptr || row.first_fault->index < first_faulty->first_fault->index)
                first_faulty = &row;
        } else if (is_version || row.faults * games_per_tolerable_fault > row.games) {
            warnings.push_back({"faults", fmt::format("{}, {} faulted in {} of {} matches.{}", when, row.name,
                                                      row.faults, row.games, first_fault_of(row))});
        }
    }
    if (first_faulty != nullptr)
        warnings.push_back({"faults", fmt::format("{}, the bot faulted {} {} in {} matches, and the search took that "
                                                  "for a loss. The tuned values may fault too.{}",
                                                  when, faults, faults == 1 ? "time" : "times", standings.games,
                                                  first_fault_of(*first_faulty))});
    for (const Standings::Warning& warning : standings.warnings)
        if (warning.kind == "late") warnings.push_back({"late", warning.text});
}

/// Scores are scaled to vary as the leads between two versions do. Against opponents that always win or always lose,
/// the slope is 0: level rounds then say nothing of a parameter.
double lead_slope_of(const Tuning& tuning) {
    if (tuning.signs().cast_doubt_on(tuning.objective())) return 0;
    if (tuning.objective() == Objective::rank && tuning.lineup().rivals() == Rivals::opponents)
        return tuning.win_share() * (1 - tuning.win_share());
    return lead_slope_between_versions;
}

std::vector<Summary::Row> rows_of(const Tuning& tuning) {
    const Search& search = tuning.search();
    std::vector<Summary::Row> rows;
    for (const double value : search.estimate()) {
        const std::size_t number = rows.size();
        Summary::Row& row = rows.emplace_back(
            Summary::Row{tuning.lineup().parameters()[number], value, {}, search.axis(number).is_at_edge()});
        if (row.parameter.held) continue;
        if (search.effect(number).is_negligible(lead_slope_of(tuning)))
            row.shows_effect = false;
        else if (search.shows_effect(number))
            row.shows_effect = true;
    }
    return rows;
}

Verdict verdict_of(const Summary& summary) {
    if (std::ranges::all_of(summary.rows, [](const Summary::Row& row) { return row.value == row.parameter.start; }))
        return Verdict::unchanged;
    const std::optional<Gain>& gain = summary.objective == Objective::rank ? summary.elo
                                      : summary.relative                   ? summary.relative
                                                                           : summary.score;
    // An interval does not hold for a run that was stopped by someone who watched it.
    if (!gain || summary.confirmation_cut_short) return Verdict::unconfirmed;
    return gain->is_above_zero() ? Verdict::better : gain->is_below_zero() ? Verdict::worse : Verdict::undecided;
}

void warn_of_objective(const Tuning& tuning, Summary& summary) {
    if (summary.games > 0 && tuning.signs().cast_doubt_on(summary.objective))
        summary.warnings.push_back(
            {"objective",
             summary.objective == Objective::score
                 ? "No match without a fault had a score other than 0, so the scores told nothing."
                 : "No match without a fault had a winner, though the scores differed. Try --objective score."});
    if (summary.objective == Objective::score && summary.verdict == Verdict::better && summary.elo &&
        summary.elo->is_below_zero())
        summary.warnings.push_back({"objective", "The tuned values score more, and yet they lose more often."});
    if (summary.objective != Objective::rank || summary.rivals != Rivals::opponents || !summary.elo) return;
    const auto [low, high] = std::minmax(summary.means[0].win_share, summary.means[1].win_share);
    if (low >= one_sided_share || high <= 1 - one_sided_share)
        summary.warnings.push_back(
            {"objective", fmt::format("The bot {} nearly every match with either values, so ranks say little. Choose "
                                      "opponents nearer to it in strength, or use --objective score.",
                                      low > 0.5 ? "wins" : "loses")});
}

} // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"unconfirmed", "unchanged", "undecided", "better", "worse"};
    return names.at(static_cast<std::size_t>(verdict));
}

Summary summarise(const Tuning& tuning, const Confirmation* confirmation) {
    const Lineup& lineup = tuning.lineup();
    Summary summary{.bot = lineup.entrants()[0].name,
                    .seed = *tuning.label().seed,
                    .objective = tuning.objective(),
                    .rivals = lineup.rivals(),
                    .games = tuning.games_played(),
                    .rows = rows_of(tuning),
                    .command = lineup.command_for(tuning.search().estimate())};
    warn_of_phase(tuning, false, summary.warnings);
    if (confirmation != nullptr) {
        const GainTally& tally = confirmation->tally();
        summary.confirmation_games = 2 * tally.rounds();
        summary.confirmation_cut_short = !confirmation->is_finished();
        summary.means = {tally.mean(0), tally.mean(1)};
        summary.elo = tally.elo();
        summary.score = tally.score();
        summary.relative = tally.relative(tuning.search().has_met_a_fault());
        summary.has_fixed_cases = !lineup.cases(true).empty();
        summary.confirmed_on = !summary.has_fixed_cases ? "on fresh seeds"
                               : lineup.holds_cases_back()
                                   ? fmt::format("on {} cases that tuning did not use", tally.cases())
                                   : "on the cases that tuning used too";
        warn_of_phase(*confirmation, true, summary.warnings);
    }
    summary.verdict = verdict_of(summary);
    // If the values make a difference, then some parameter matters, even if none showed it by itself.
    if ((summary.verdict == Verdict::better || summary.verdict == Verdict::worse) &&
        std::ranges::none_of(summary.rows, [](const Summary::Row& row) { return row.shows_effect == true; }))
        for (Summary::Row& row : summary.rows) row.shows_effect.reset();
    warn_of_objective(tuning, summary);
    for (const PairedRounds* phase : std::array<const PairedRounds*, 2>{&tuning, confirmation})
        if (phase != nullptr && phase->voids() > 0)
            summary.warnings.push_back(
                {"void", fmt::format("The referee failed in {} matches, whose rounds are left out.", phase->voids())});
    return summary;
}

} // namespace arena::tune
