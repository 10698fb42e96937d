#include "arena/statistics/styles.hpp"

#include <boost/math/distributions/normal.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

namespace arena {
namespace {

/// Twice the logarithm of how much better the link's own share explains its points than `chance` does.
double deviance_of(const Link& link, double chance) {
    const auto part = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    return 2 * (part(link.points, link.games * chance) + part(link.games - link.points, link.games * (1 - chance)));
}

} // namespace

/// The estimate of DerSimonian and Laird, on deviances, which a single upset does not blow up.
StyleEvidence style_evidence(const std::vector<Link>& links, const std::function<double(const Link&)>& chance,
                             const std::function<double(const Link&)>& variance) {
    constexpr double doubted_deviations = 1.5;
    constexpr double sure_deviations = 4;
    const double dispersion = dispersion_of(links);
    double deviance = 0;
    double freedom = 0;
    double free_information = 0;
    for (const Link& link : links) {
        const double expected = std::clamp(chance(link), 1e-9, 1 - 1e-9);
        const double information = link.games * expected * (1 - expected);
        const double free = std::max(1 - information * variance(link), 0.0);
        deviance += deviance_of(link, expected) / dispersion;
        // A lopsided pair with few games has hardly any room to deviate.
        freedom += free * std::min(1.0, 2 * information / dispersion * std::log1p(dispersion / information));
        free_information += free * information / dispersion;
    }
    const double excess = deviance - freedom;
    const double deviation = std::sqrt(2 * freedom) + 1;
    if (freedom < 0.5 || excess <= doubted_deviations * deviation) return {};
    return {excess / free_information * (1 - std::pow(doubted_deviations * deviation / excess, 2)),
            excess > sure_deviations * deviation};
}

std::vector<int> circle_among(const std::vector<int>& bots, const std::vector<Link>& links) {
    if (bots.size() < 3) return {};
    // All of a circle's wins must be flukes for it to be one, but many bots have many circles to try.
    const auto count = static_cast<double>(bots.size());
    const double needed = quantile(boost::math::normal(), 1 - 0.05 / count);
    const double dispersion = dispersion_of(links);
    const std::set<int> among(bots.begin(), bots.end());
    std::map<int, std::vector<int>> victims;
    for (const Link& link : links)
        if (among.contains(link.first) && among.contains(link.second) &&
            deviance_of(link, 0.5) / dispersion > needed * needed)
            victims[2 * link.points > link.games ? link.first : link.second].push_back(
                2 * link.points > link.games ? link.second : link.first);

    std::vector<int> shortest;
    for (const int start : bots) {
        std::map<int, int> beaten_by;
        for (std::deque waiting{start}; !waiting.empty() && !beaten_by.contains(start); waiting.pop_front())
            for (const int victim : victims[waiting.front()])
                if (beaten_by.emplace(victim, waiting.front()).second) waiting.push_back(victim);
        if (!beaten_by.contains(start)) continue;
        std::vector<int> circle{start};
        for (int bot = beaten_by[start]; bot != start; bot = beaten_by[bot]) circle.insert(circle.begin() + 1, bot);
        if (shortest.empty() || circle.size() < shortest.size()) shortest = circle;
        if (shortest.size() == 3) break;
    }
    return shortest;
}

std::optional<Link> worst_explained(const std::vector<int>& bots, const RatingFit& fit) {
    const std::set<int> among(bots.begin(), bots.end());
    std::optional<Link> worst;
    double most = 0;
    for (const Link& link : fit.links()) {
        const double lead = fit.ratings()[link.first].elo.value_or(0) - fit.ratings()[link.second].elo.value_or(0);
        const double deviance = deviance_of(link, expected_share(lead));
        if (deviance <= most || !among.contains(link.first) || !among.contains(link.second)) continue;
        most = deviance;
        worst = link;
    }
    return worst;
}

} // namespace arena
