#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <numbers>
#include <vector>

namespace arena {

constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// How two bots did against each other in one round.
struct Meeting {
    std::uint16_t first = 0;
    std::uint16_t second = 0;
    float games = 0;
    float points = 0; ///< The first's: 1 for each win, and half for a tie.
    auto operator<=>(const Meeting&) const = default;
};

/// How many rounds went each way. Few ways are possible between two bots, so this stays small.
using RoundCounts = std::map<std::vector<Meeting>, double>;

/// All the games between two bots.
struct Link {
    int first = 0;
    int second = 0;
    double rounds = 0;
    double games = 0;
    double points = 0;
    double spread = 0;   ///< The squared differences between each round's points and the link's mean.
    double imagined = 0; ///< Drawn games, on top of those.
    double weight = 1;   ///< Of each of its games in the fit.
};

/// In the order of their bots.
std::vector<Link> links_of(std::size_t bots, const RoundCounts& rounds);
/// By bot, the lowest number among the bots that it is linked with, directly or through others.
std::vector<int> groups_of(std::size_t bots, const std::vector<Link>& links);
/// By bot, whether one of `starts` other than itself took points from it, or from a bot that did, and so on. With
/// `reversed`, whether it took points from one of them in that way.
std::vector<bool> beaten_from(const std::vector<bool>& starts, const std::vector<Link>& links, bool reversed);
/// How much more a round's points vary than those of so many independent wins and losses would.
double dispersion_of(const std::vector<Link>& links);

/// Of a bot that leads by so many logits.
double chance_to_win(double lead);

} // namespace arena
