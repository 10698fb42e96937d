#include "arena/statistics/mean_bots.hpp"

#include <algorithm>
#include <cmath>

namespace arena {

std::vector<int> mean_bots_among(std::vector<int> bots, const std::function<double(int, int)>& variance) {
    constexpr double ordinary_ratio = 2.5;
    constexpr double harmless_growth = 1.1;
    if (bots.size() <= 2) return bots;
    // The centre is the bot that is best known against the nearest third of the others.
    int centre = bots[0];
    double usual = HUGE_VAL;
    std::vector<double> variances(bots.size());
    for (const int bot : bots) {
        std::ranges::transform(bots, variances.begin(), [&](int other) { return variance(bot, other); });
        const auto third = variances.begin() + (std::ssize(bots) + 1) / 3;
        std::ranges::nth_element(variances, third);
        if (*third >= usual * (1 - 1e-6)) continue;
        usual = *third;
        centre = bot;
    }
    std::ranges::stable_sort(bots, {}, [&](int bot) { return variance(centre, bot); });

    // The others join for as long as the variance of the centre against the mean hardly grows.
    const auto ordinary =
        std::ranges::count_if(bots, [&](int bot) { return variance(centre, bot) <= ordinary_ratio * usual; });
    double to_centre = 0;
    double among_all = 0;
    double at_ordinary = 0;
    for (auto next = bots.begin(); next != bots.end(); ++next) {
        to_centre += variance(centre, *next);
        for (auto earlier = bots.begin(); earlier != next; ++earlier) among_all += variance(*earlier, *next);
        const auto count = static_cast<double>(next - bots.begin() + 1);
        const double of_centre = (to_centre / count - among_all / (count * count)) / std::max(1 - 1 / count, 0.5);
        if (next - bots.begin() < ordinary)
            at_ordinary = of_centre;
        else if (of_centre > harmless_growth * at_ordinary)
            return {bots.begin(), next};
    }
    return bots;
}

} // namespace arena
