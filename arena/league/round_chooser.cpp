// A game that a bot wins with chance p adds p(1 - p) to the Fisher information on its Bradley-Terry strength, and the
// variance of the strength is one over that information. Two bots that stand near each other are an open question. A
// round between them is worth the more, the likelier their order is wrong, and the more of that doubt it removes.

#include "arena/league/round_chooser.hpp"

#include <boost/random/discrete_distribution.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace arena {
namespace {

constexpr double information_of_even_game = 0.25;
/// A bot that loses every game never gains information, and would otherwise get every round.
constexpr double least_information_of_game = information_of_even_game / 3;
/// Before its first game, a bot is known to within about 350 Elo.
constexpr double least_information = 0.25;
/// How many places apart two bots may stand and be a question.
constexpr int neighbours = 3;
constexpr double importance_of_best = 12;
constexpr double importance_of_newest = 3;
/// At how many squared standard errors apart a question begins to fade. It fades slowly, since a bot that stops
/// playing whenever it looks settled keeps its luck, and then its interval misses the truth too often.
constexpr double doubt_of_neighbours = 16;
constexpr double doubt_of_best = 4;
/// Above 1, the worthiest questions get more than their share.
constexpr double greed = 1.5;
/// Bots that are little known count as more even than they look, so that one unlucky start does not shut a bot out.
constexpr double caution = 4;
/// The share of rounds against an opponent that the bot has seldom met. They link the ends of the table, and find out
/// styles that beat each other. Once those show, a rating depends on all pairs, and so do most rounds.
constexpr double least_exploring = 0.1;
constexpr double most_exploring = 0.9;

} // namespace

void RoundChooser::make_room_for(int bot) {
    if (bot < std::ssize(bots_)) return;
    bots_.resize(bot + 1);
    for (Bot& each : bots_) each.against.resize(bots_.size());
}

void RoundChooser::count(const Outcome& match) {
    const BotSet bots = bots_of(match);
    make_room_for(*bots.rbegin());
    ++matches_;
    for (const int bot : bots) {
        ++bots_[bot].games;
        for (const int other : bots) {
            const std::optional<double> share = share_beaten(match, bot, other);
            Record& record = bots_[bot].against[other];
            ++record.matches;
            record.games += share ? 1 : 0;
            record.points += share.value_or(0);
        }
    }
}

void RoundChooser::add(const Outcome& match) {
    count(match);
    for (const int bot : bots_of(match)) refit(bots_[bot], 2);
}

bool RoundChooser::wants_fit() const {
    // A fit takes time by the square of the number of bots, or more.
    const auto size = std::ssize(bots_);
    return matches_ - matches_in_fit_ > std::max({std::int64_t{20}, size * size / 8, matches_in_fit_ / 20});
}

void RoundChooser::adopt(const RatingFit& fit) {
    const std::vector<Rating>& ratings = fit.ratings();
    for (std::size_t bot = 0; bot < std::min(ratings.size(), bots_.size()); ++bot)
        bots_[bot].strength = ratings[bot].elo.value_or(0) / elo_per_logit;
    style_variance_ = std::pow(fit.style_spread() / elo_per_logit, 2);
    for (Bot& bot : bots_) refit(bot, 1);
    matches_in_fit_ = matches_;
}

/// Steps of Newton's method for one strength, with the imagined draw and the weights of the whole fit.
void RoundChooser::refit(Bot& bot, int steps) {
    double information = 0;
    for (int step = 0; step < steps; ++step) {
        Record all;
        double expected = 0;
        double slope = 0;
        double scatter = 0;
        for (std::size_t other = 0; other < bots_.size(); ++other) {
            const Record& record = bot.against[other];
            if (record.games == 0) continue;
            const double weight = 1 / (1 + record.games * style_variance_ * information_of_even_game);
            const double chance = chance_to_win(bot.strength - bots_[other].strength);
            all = {all.games + weight * record.games, all.points + weight * record.points};
            expected += weight * record.games * chance;
            slope += weight * record.games * chance * (1 - chance);
            scatter += weight * weight * record.games * chance * (1 - chance);
        }
        if (slope == 0) break;
        const double imagined = all.games / std::max(bot.games, 1.0);
        const double wanted = (all.points + imagined / 2) * all.games / (all.games + imagined);
        bot.strength += std::clamp((wanted - expected) / slope, -1.0, 1.0);
        information = slope * slope / scatter;
    }
    bot.information = std::max(information, bot.games * least_information_of_game);
}

double RoundChooser::evenness(int bot, int other) const {
    const double doubt = std::sqrt(1 + caution * (variance_of(bot) + variance_of(other)));
    const double chance = chance_to_win((bots_[bot].strength - bots_[other].strength) / doubt);
    return std::max(chance * (1 - chance) / information_of_even_game, 1e-9);
}

double RoundChooser::variance_of(int bot) const { return 1 / (bots_[bot].information + least_information); }

double RoundChooser::draw_share() { return std::ldexp(static_cast<double>(random_() >> 11), -53); }

std::size_t RoundChooser::draw_by(const std::vector<double>& weights) {
    return boost::random::discrete_distribution<std::size_t>(weights)(random_);
}

/// The less known of the two comes first.
std::pair<int, int> RoundChooser::draw_open_question(const std::vector<int>& active) {
    std::vector<int> order = active;
    random_.shuffle(order); // For ties.
    std::ranges::stable_sort(order, std::greater(), [this](int bot) { return bots_[bot].strength; });
    std::vector<std::pair<int, int>> questions;
    std::vector<double> worths;
    for (int place = 0; place < std::ssize(order); ++place) {
        const int last = std::min<int>(place == 0 ? INT32_MAX : place + neighbours, static_cast<int>(order.size()) - 1);
        for (int below = place + 1; below <= last; ++below) {
            auto [one, other] = std::pair(order[place], order[below]);
            if (variance_of(one) < variance_of(other)) std::swap(one, other);
            const double variance = variance_of(one) + variance_of(other);
            const double apart = std::pow(bots_[one].strength - bots_[other].strength, 2) / variance;
            double importance = below <= place + neighbours ? 1 / std::sqrt(1 + apart / doubt_of_neighbours) : 0;
            if (one == active.back() || other == active.back()) importance *= importance_of_newest;
            if (place == 0) importance += importance_of_best / std::pow(1 + apart / doubt_of_best, 2);
            const double worth = importance * evenness(one, other) * variance * variance;
            questions.emplace_back(one, other);
            worths.push_back(std::pow(worth, greed));
        }
    }
    return questions[draw_by(worths)];
}

std::vector<int> RoundChooser::choose(const std::vector<int>& active, std::size_t size, const Repeats& repeats) {
    make_room_for(std::ranges::max(active));
    const auto [one, other] = draw_open_question(active);
    return make_round({one, other}, active, size, repeats);
}

std::vector<int> RoundChooser::choose_to_narrow(const std::map<int, double>& excess, const std::vector<int>& active,
                                                std::size_t size, const Repeats& repeats) {
    make_room_for(std::ranges::max(active));
    std::vector<double> weights;
    for (const int bot : active)
        weights.push_back(excess.contains(bot) ? std::pow(std::min(excess.at(bot), 3.0), 4) : 0);
    const std::size_t first = draw_by(weights);
    for (std::size_t place = 0; place < active.size(); ++place)
        weights[place] = place == first ? 0 : (1 + weights[place]) * evenness(active[first], active[place]);
    return make_round({active[first], active[draw_by(weights)]}, active, size, repeats);
}

/// This run's rounds count first, since `matches` lacks those that are under way or void.
std::vector<int> RoundChooser::least_met_pair(const std::vector<int>& active) const {
    std::tuple least(HUGE_VAL, 0.0, 0.0, 0, 0);
    for (auto one = active.begin(); one != active.end(); ++one) {
        for (const int other : std::span(active.begin(), one)) {
            const Record& record = bots_[*one].against[other];
            const double apart = std::abs(bots_[*one].strength - bots_[other].strength);
            least = std::min(least, {record.rounds_chosen, record.matches, apart, *one, other});
        }
    }
    return {get<3>(least), get<4>(least)};
}

std::vector<int> RoundChooser::make_round(std::vector<int> group, const std::vector<int>& active, std::size_t size,
                                          const Repeats& repeats) {
    constexpr double styles_that_matter = 0.1; // A variance in logits, which is about 55 Elo.
    const double exploring =
        std::lerp(least_exploring, most_exploring, style_variance_ / (style_variance_ + styles_that_matter));
    const bool explores = draw_share() < exploring;
    if (explores) group = {group[draw_by({variance_of(group[0]), variance_of(group[1])})]};
    fill_up(group, active, size, explores);
    // Bots that have repeated themselves keep some rounds, since they may only have drawn one opening twice.
    if (const double evidence = repeats.share_of_evidence(BotSet(group.begin(), group.end()));
        evidence < 1 && draw_share() >= evidence) {
        group = least_met_pair(active);
        fill_up(group, active, size, true);
    }
    for (const int bot : group) {
        // Until their results come, so that rounds which start together go to different bots.
        bots_[bot].information += information_of_even_game * static_cast<double>(size);
        for (const int other : group) ++bots_[bot].against[other].rounds_chosen;
    }
    random_.shuffle(group);
    return group;
}

void RoundChooser::fill_up(std::vector<int>& group, std::vector<int> active, std::size_t size, bool explores) {
    std::erase_if(active, [&](int bot) { return std::ranges::count(group, bot) > 0; });
    std::vector<double> weights;
    for (const int other : active) {
        const Record& record = bots_[group[0]].against[other];
        const double met = 2 + std::max(record.games, 2 * record.rounds_chosen);
        weights.push_back(explores
                              ? (evenness(group[0], other) + 0.01) / (met * met)
                              : evenness(group[0], other) * evenness(group[0], other) * std::sqrt(variance_of(other)));
    }
    while (group.size() < size) {
        const auto drawn = static_cast<std::ptrdiff_t>(draw_by(weights));
        group.push_back(active[drawn]);
        active.erase(active.begin() + drawn);
        weights.erase(weights.begin() + drawn);
    }
}

double RoundChooser::least_error(int bot) const {
    return bot < std::ssize(bots_) ? 1.96 * elo_per_logit * std::sqrt(variance_of(bot)) : HUGE_VAL;
}

} // namespace arena
