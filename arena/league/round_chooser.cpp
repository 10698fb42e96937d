// A game that a bot wins with chance p adds p(1 - p) to the Fisher information on its Bradley-Terry strength, and the
// variance of the strength is one over that information. So even games tell most, and tell most about the bot that has
// least information.

#include "arena/league/round_chooser.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arena {
namespace {

constexpr double information_of_even_game = 0.25;
/// A bot that loses every game never gains information, and would otherwise get every round.
constexpr double least_information_of_game = information_of_even_game / 3;
/// These link the ends of the table, and find out a bot that beats its neighbours in a circle.
constexpr int rounds_per_distant_one = 16;
/// Powers of the evenness, which weigh the opponents. A newcomer keeps to its very nearest. Others reach further,
/// since groups of near-equals must be placed against each other too.
constexpr double newcomers_power = 12;
constexpr double usual_power = 2;

} // namespace

void RoundChooser::make_room_for(int bot) {
    if (bot < std::ssize(bots_)) return;
    bots_.resize(bot + 1);
    for (Bot& each : bots_) each.against.resize(bots_.size());
}

void RoundChooser::count(const Outcome& match) {
    const BotSet bots = bots_of(match);
    make_room_for(*bots.rbegin());
    for (const int bot : bots) {
        ++bots_[bot].games;
        for (const int other : bots) {
            const std::optional<double> share = share_beaten(match, bot, other);
            Record& record = bots_[bot].against[other];
            if (share) record = {record.games + 1, record.points + *share};
        }
    }
}

void RoundChooser::start_from(const std::vector<Rating>& ratings) {
    for (std::size_t bot = 0; bot < std::min(ratings.size(), bots_.size()); ++bot)
        bots_[bot].odds = std::exp(ratings[bot].elo.value_or(0) / elo_per_logit);
    for (Bot& bot : bots_) refit(bot, 1);
}

void RoundChooser::add(const Outcome& match) {
    count(match);
    for (const int bot : bots_of(match)) refit(bots_[bot], 2);
}

/// Steps of Newton's method for one strength, with the imagined draw of the whole fit.
void RoundChooser::refit(Bot& bot, int steps) {
    double information = 0;
    for (int step = 0; step < steps; ++step) {
        Record all;
        double expected = 0;
        information = 0;
        for (std::size_t other = 0; other < bots_.size(); ++other) {
            const auto [games, points] = bot.against[other];
            if (games == 0) continue;
            const double chance = bot.odds / (bot.odds + bots_[other].odds);
            all = {all.games + games, all.points + points};
            expected += games * chance;
            information += games * chance * (1 - chance);
        }
        if (information == 0) break;
        const double wanted = (all.points + 0.5) * all.games / (all.games + 1);
        bot.odds *= std::exp(std::clamp((wanted - expected) / information, -1.0, 1.0));
    }
    bot.information = std::max(information, bot.games * least_information_of_game);
}

double RoundChooser::evenness(int bot, int other) const {
    const double chance = bots_[bot].odds / (bots_[bot].odds + bots_[other].odds);
    return std::max(chance * (1 - chance) / information_of_even_game, 1e-9);
}

std::size_t RoundChooser::draw_by(const std::vector<double>& weights) {
    double left =
        std::ldexp(static_cast<double>(random_() >> 11), -53) * std::accumulate(weights.begin(), weights.end(), 0.0);
    std::size_t drawn = 0;
    while (drawn + 1 < weights.size() && (left -= weights[drawn]) >= 0) ++drawn;
    return drawn;
}

std::vector<int> RoundChooser::choose(std::vector<int> active, std::size_t size) {
    make_room_for(std::ranges::max(active));
    const auto information_of = [&](int bot) { return bots_[bot].information; };
    std::ranges::rotate(active, active.begin() + random_.between(0, static_cast<int>(active.size()) - 1)); // For ties.
    const int first = *std::ranges::min_element(active, {}, information_of);
    const auto better_known =
        std::ranges::count_if(active, [&](int bot) { return information_of(bot) > 1.2 * information_of(first); });
    const bool distant = random_.between(1, rounds_per_distant_one) == 1;
    const double power = distant ? 0 : 2 * better_known > std::ssize(active) ? newcomers_power : usual_power;

    std::erase(active, first);
    std::vector<double> weights(active.size());
    std::ranges::transform(active, weights.begin(), [&](int other) { return std::pow(evenness(first, other), power); });
    std::vector<int> group{first};
    while (group.size() < size) {
        const auto drawn = static_cast<std::ptrdiff_t>(draw_by(weights));
        group.push_back(active[drawn]);
        active.erase(active.begin() + drawn);
        weights.erase(weights.begin() + drawn);
    }
    // Until their results come, so that rounds which start together go to different bots.
    for (const int bot : group) bots_[bot].information += information_of_even_game * static_cast<double>(size);
    random_.shuffle(group);
    return group;
}

double RoundChooser::least_error(int bot) const {
    return bot < std::ssize(bots_) ? 1.96 * elo_per_logit / std::sqrt(std::max(bots_[bot].information, 1e-9))
                                   : HUGE_VAL;
}

} // namespace arena
