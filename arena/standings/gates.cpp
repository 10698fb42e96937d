#include "arena/standings/gates.hpp"

#include "support/output.hpp"

#include <algorithm>

namespace arena {

bool passes(const Standings& standings, const std::string& first_bot, const Gates& gates) {
    constexpr double rounding = 1e-9; // A rate is a sum of thirds, too.
    constexpr std::int64_t games_per_tolerable_void = 9;
    std::vector<std::string> reasons;
    for (const Standings::Row& row : standings.rows)
        if (static_cast<double>(row.faults) / static_cast<double>(row.games) > gates.max_fault_rate + rounding)
            reasons.push_back(fmt::format("{} had a fault in {} of {} matches, above --max-fault-rate {}", row.name,
                                          row.faults, row.games, gates.max_fault_rate));
    if (gates.min_win_rate || standings.sprt) {
        const auto first = std::ranges::find(standings.rows, first_bot, &Standings::Row::name);
        if (first == standings.rows.end() || first->games_unplayed == first->games)
            reasons.push_back(fmt::format("{} never played a turn, so it passes no gate", first_bot));
        else if (first->faults == first->games)
            reasons.push_back(fmt::format("{} had a fault in every game, so it passes no gate", first_bot));
        else if (first->own_voids * games_per_tolerable_void > first->games)
            reasons.push_back(fmt::format("the referee failed in {} of the {} matches of {}, so it passes no gate",
                                          first->own_voids, first->voids + first->games, first_bot));
        else if (const double rate = first->overall.win_rate().value_or(0); rate + rounding < gates.min_win_rate)
            reasons.push_back(fmt::format("the win rate of {} is {:.4g}, below --min-win-rate {}", first_bot, rate,
                                          gates.min_win_rate.value_or(0)));
    }
    for (const std::string& reason : reasons) support::complain(reason);
    return reasons.empty() && (!standings.sprt || standings.sprt->stronger());
}

} // namespace arena
