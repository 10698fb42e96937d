#include "arena/standings/case_standings.hpp"

#include <algorithm>

namespace arena {
namespace {

/// Welford's running mean, which keeps the precision of large scores.
struct RunningMean {
    std::int64_t count = 0;
    double mean = 0;
    double squares = 0;

    void add(double value) {
        const double step = value - mean;
        mean += step / static_cast<double>(++count);
        squares += step * (value - mean);
    }
    std::optional<double> error() const { return half_interval(squares / static_cast<double>(count * count), count); }
};

struct SoloSums {
    Standings::Solo figures;
    RunningMean standing; ///< Its relative scores, or else its places.
    RunningMean score;
    float max_ms = -1;
    worlds::Seed slowest = 0;
    bool has_rivals = false;
};

Standings::Case case_of(worlds::Seed seed, const CaseTable::Case& all, const std::vector<int>& order,
                        const CaseScale& scale, const Roster& roster) {
    Standings::Case row{seed, roster.case_name(seed), scale.best_in(all)};
    for (const int bot : order) {
        std::optional<Standings::Case::Cell>& cell = row.cells.emplace_back();
        const CaseTable::Runs* const runs = runs_of(all, bot);
        if (runs == nullptr) continue;
        cell = {.is_best = scale.holds_best(*runs, row.best)};
        if (runs->solved > 0) cell->score = runs->mean_score();
        if (scale.is_relative()) cell->relative = scale.relative(*runs, row.best);
    }
    return row;
}

} // namespace

CaseScale scale_of(const CaseTable& table, const Roster& roster) {
    const Result::Case contest = roster.contest().value_or(Result::Case());
    return {table, contest.minimises, contest.negative_scores};
}

void add_solo_figures(std::vector<Standings::Row>& rows, const CaseTable& table, const Roster& roster) {
    const CaseScale scale = scale_of(table, roster);
    std::vector<SoloSums> by_bot(rows.size());
    for (const auto& [seed, all] : table.by_seed())
        for (const CaseTable::Runs& runs : all) by_bot[runs.bot].has_rivals |= all.size() > 1;
    for (const auto& [seed, all] : table.by_seed()) {
        const std::optional<double> best = scale.best_in(all);
        const auto holders = std::ranges::count_if(all, [&](const auto& runs) { return scale.holds_best(runs, best); });
        for (const CaseTable::Runs& runs : all) {
            SoloSums& sums = by_bot[runs.bot];
            ++sums.figures.cases;
            sums.figures.failed += runs.count - runs.solved;
            if (runs.solved > 0) sums.score.add(runs.mean_score());
            if (runs.max_ms > sums.max_ms) std::tie(sums.max_ms, sums.slowest) = std::pair(runs.max_ms, seed);
            // Any score is the best in a case that no other has played yet.
            if (all.size() == 1 && sums.has_rivals && runs.solved == runs.count) continue;
            sums.standing.add(scale.is_relative() ? scale.relative(runs, best) : scale.place(runs, all));
            if (!scale.holds_best(runs, best)) continue;
            ++sums.figures.bests;
            sums.figures.unique_bests += holders == 1 ? 1 : 0;
        }
    }
    for (std::size_t bot = 0; bot < rows.size(); ++bot) {
        auto& [figures, standing, score, max_ms, slowest, has_rivals] = by_bot[bot];
        Standings::Row& row = rows[bot];
        row.wins = row.draws = row.losses = 0; // It has beaten nobody.
        if (standing.count == 0) continue;
        (scale.is_relative() ? figures.relative : figures.mean_place) = standing.mean;
        figures.error = standing.error();
        figures.slowest_case = roster.case_name(slowest);
        row.solo = figures;
        if (!roster.contest()) continue;
        // A failed case has no score. As 0, it would pass for a low cost.
        row.mean_score = score.mean;
        row.score_error = score.error();
    }
}

void add_cases(Standings& standings, const CaseTable& table, const Roster& roster) {
    const CaseScale scale = scale_of(table, roster);
    Standings::Cases& cases = standings.cases.emplace(Standings::Cases{
        scale.minimises(), scale.is_relative(), roster.contest().has_value(), std::ssize(table.by_seed())});
    std::vector<int> order;
    std::vector<int> played;
    std::vector<int> ranked;
    for (const Standings::Row& row : standings.rows) {
        order.push_back(*roster.number_of(row.name));
        if (row.solo) played.push_back(order.back());
        if (row.rank) ranked.push_back(order.back());
    }
    const auto gain_of = [&](int bot, int other) { return gain_from(scale.leads(bot, other), scale.is_relative()); };
    for (std::size_t place = 0; place < order.size(); ++place) {
        Standings::Row& row = standings.rows[place];
        if (place + 1 < ranked.size()) row.solo->over_next = gain_of(order[place], order[place + 1]);
        if (const auto previous = row.solo && row.entry ? roster.number_of(row.entry->previous) : std::nullopt)
            if (const CaseGain gain = gain_of(order[place], *previous); gain.cases > 0) row.solo->over_previous = gain;
    }
    if (played.size() == 2) {
        std::ranges::sort(played);
        const auto& entry = roster.bots()[played[1]].entry;
        if (roster.number_of(roster.first_bot()) == played[1] ||
            (entry && roster.number_of(entry->previous) == played[0]))
            std::swap(played[0], played[1]);
        cases.pair = {roster.bots()[played[0]].name, roster.bots()[played[1]].name, scale.leads(played[0], played[1])};
        cases.pair->gain = gain_from(cases.pair->leads, scale.is_relative());
    }
    for (const auto& [seed, all] : table.by_seed()) {
        if (std::ranges::all_of(ranked, [&, &each = all](int bot) { return runs_of(each, bot) != nullptr; }))
            ++cases.played_by_all;
        if (cases.table.size() * order.size() < Standings::Cases::max_cells)
            cases.table.push_back(case_of(seed, all, order, scale, roster));
    }
}

} // namespace arena
