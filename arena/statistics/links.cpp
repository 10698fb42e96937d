#include "arena/statistics/links.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arena {

double chance_to_win(double lead) { return 1 / (1 + std::exp(-lead)); }

/// Each bot gets one imagined draw, shared among the bots that it met, as in Bayeselo. That keeps the rating of a
/// clean sweep finite. A draw against an average bot would too, but would pull the ends of a long ladder inwards.
std::vector<Link> links_of(std::size_t bots, const RoundCounts& rounds) {
    std::map<std::pair<int, int>, Link> by_bots;
    std::vector<double> games_of(bots);
    for (const auto& [meetings, count] : rounds) {
        for (const auto& [first, second, games, points] : meetings) {
            Link& link = by_bots.try_emplace({first, second}, Link{first, second}).first->second;
            link.rounds += count;
            link.games += count * games;
            link.points += count * points;
            link.spread += count * points * points / games;
            games_of[first] += count * games;
            games_of[second] += count * games;
        }
    }
    std::vector<Link> links;
    for (auto [key, link] : by_bots) {
        link.spread = std::max(link.spread - link.points * link.points / link.games, 0.0) * link.games / link.rounds;
        link.imagined = (link.games / games_of[link.first] + link.games / games_of[link.second]) / 2;
        links.push_back(link);
    }
    return links;
}

std::vector<int> groups_of(std::size_t bots, const std::vector<Link>& links) {
    std::vector<int> groups(bots);
    std::iota(groups.begin(), groups.end(), 0);
    for (const Link& link : links) {
        const auto [lower, higher] = std::minmax({groups[link.first], groups[link.second]});
        if (lower != higher) std::ranges::replace(groups, higher, lower);
    }
    return groups;
}

std::vector<bool> beaten_from(const std::vector<bool>& starts, const std::vector<Link>& links, bool reversed) {
    constexpr double rounding = 1e-9;
    std::vector<std::vector<int>> victims(starts.size());
    for (const Link& link : links) {
        if (link.points > rounding)
            victims[reversed ? link.second : link.first].push_back(reversed ? link.first : link.second);
        if (link.points < link.games - rounding)
            victims[reversed ? link.first : link.second].push_back(reversed ? link.second : link.first);
    }
    // Two starts that reach a bot are enough, since one of them is another.
    std::vector<std::vector<int>> reached_by(starts.size());
    std::vector<std::pair<int, int>> waiting;
    for (int bot = 0; bot < std::ssize(starts); ++bot)
        if (starts[bot]) waiting.emplace_back(bot, bot);
    while (!waiting.empty()) {
        const auto [bot, start] = waiting.back();
        waiting.pop_back();
        if (reached_by[bot].size() == 2 || std::ranges::count(reached_by[bot], start) > 0) continue;
        reached_by[bot].push_back(start);
        for (const int victim : victims[bot]) waiting.emplace_back(victim, start);
    }
    std::vector<bool> beaten(starts.size());
    for (int bot = 0; bot < std::ssize(starts); ++bot)
        beaten[bot] = std::ranges::any_of(reached_by[bot], [&](int start) { return start != bot; });
    return beaten;
}

double dispersion_of(const std::vector<Link>& links) {
    constexpr double imagined = 2; // So that it starts at 1.
    double seen = imagined;
    double independent = imagined;
    for (const Link& link : links) {
        if (link.rounds <= 1) continue;
        seen += link.spread;
        independent += link.points * (1 - link.points / link.games) * (1 - 1 / link.rounds);
    }
    return seen / independent;
}

} // namespace arena
