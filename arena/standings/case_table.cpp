#include "arena/standings/case_table.hpp"

#include "arena/match/result.hpp"

#include <algorithm>
#include <cmath>

namespace arena {

CaseTable::Runs CaseTable::Runs::of(const Outcome::Player& player) {
    if (player.faulty || player.place == no_place) return {player.bot, 1, 0, player.max_ms};
    const double score = player.score;
    return {player.bot, 1, 1, player.max_ms, score, score == 0 ? 0 : 1 / score, score, score};
}

void CaseTable::add(const Outcome& match) {
    const Runs run = Runs::of(match.players[0]);
    if (run.solved > 0) lowest_score_ = std::min(lowest_score_, run.lowest);
    Case& all = by_seed_[match.seed];
    const auto runs = std::ranges::lower_bound(all, run.bot, {}, &Runs::bot);
    if (runs == all.end() || runs->bot != run.bot) return static_cast<void>(all.insert(runs, run));
    if (run.solved > 0) {
        runs->lowest = runs->solved == 0 ? run.lowest : std::min(runs->lowest, run.lowest);
        runs->highest = runs->solved == 0 ? run.highest : std::max(runs->highest, run.highest);
    }
    ++runs->count;
    runs->solved += run.solved;
    runs->max_ms = std::max(runs->max_ms, run.max_ms);
    runs->sum += run.sum;
    runs->sum_of_inverses += run.sum_of_inverses;
}

void CaseTable::add_void(worlds::Seed seed, int bot) {
    const auto found = by_seed_.find(seed);
    if (found == by_seed_.end()) return;
    Case& all = found->second;
    if (runs_of(all, bot) == nullptr && std::ranges::any_of(all, &Runs::solved))
        all.insert(std::ranges::lower_bound(all, bot, {}, &Runs::bot), {.bot = bot, .count = 1});
}

const CaseTable::Runs* runs_of(const CaseTable::Case& all, int bot) {
    const auto runs = std::ranges::lower_bound(all, bot, {}, &CaseTable::Runs::bot);
    return runs != all.end() && runs->bot == bot ? &*runs : nullptr;
}

CaseScale::CaseScale(const CaseTable& table, bool minimises, bool negative_scores)
    : table_(&table), minimises_(minimises),
      is_relative_(!negative_scores && (minimises ? table.lowest_score() > 0 : table.lowest_score() >= 0)) {}

std::optional<double> CaseScale::best_in(const CaseTable::Case& all) const {
    std::optional<double> best;
    for (const CaseTable::Runs& runs : all) {
        if (runs.solved == 0) continue;
        best = minimises_ ? std::min(best.value_or(HUGE_VAL), runs.lowest)
                          : std::max(best.value_or(-HUGE_VAL), runs.highest);
    }
    return best;
}

bool CaseScale::holds_best(const CaseTable::Runs& runs, std::optional<double> best) const {
    return runs.solved > 0 && (minimises_ ? runs.lowest : runs.highest) == best;
}

double CaseScale::relative(const CaseTable::Runs& runs, std::optional<double> best) const {
    if (!best || runs.solved == 0) return 0;
    // Runs that all scored alike are taken as one, so that equal scores give equal figures to the last bit.
    const double share = runs.lowest == runs.highest ? (runs.lowest == *best ? 1
                                                        : minimises_         ? *best / runs.lowest
                                                                             : runs.lowest / *best)
                         : minimises_                ? *best * runs.sum_of_inverses / runs.solved
                                                     : runs.mean_score() / *best;
    return 100 * share * (static_cast<double>(runs.solved) / runs.count);
}

double CaseScale::place(const CaseTable::Runs& runs, const CaseTable::Case& all) const {
    const auto ahead = std::ranges::count_if(all, [&](const CaseTable::Runs& other) {
        return other.solved > 0 &&
               (minimises_ ? other.mean_score() < runs.mean_score() : other.mean_score() > runs.mean_score());
    });
    return std::lerp(static_cast<double>(all.size()), static_cast<double>(ahead + 1),
                     static_cast<double>(runs.solved) / runs.count);
}

std::vector<double> CaseScale::leads(int bot, int other) const {
    std::vector<double> leads;
    for (const auto& [seed, all] : table_->by_seed()) {
        const CaseTable::Runs* const own = runs_of(all, bot);
        const CaseTable::Runs* const theirs = runs_of(all, other);
        if (own == nullptr || theirs == nullptr) continue;
        if (is_relative_) {
            const std::optional<double> best = best_in(all);
            leads.push_back(relative(*own, best) - relative(*theirs, best));
        } else {
            const double places = place(*theirs, all) - place(*own, all);
            leads.push_back(places > 0 ? 100 : places < 0 ? -100 : 0);
        }
    }
    return leads;
}

} // namespace arena
