#include "arena/standings/outcome.hpp"

#include "arena/match/result.hpp"
#include "arena/process/signals.hpp"

#include <algorithm>
#include <tuple>

namespace arena {
namespace {

struct Duels {
    double points = 0;
    int count = 0;

    void add(const Outcome& match, const Outcome::Player& own, std::optional<int> opponent) {
        for (const Outcome::Player& other : match.players) {
            if (other.bot == own.bot || other.bot != opponent.value_or(other.bot)) continue;
            if (own.place == no_place && other.place == no_place) continue;
            points += own.place < other.place ? 1 : own.place == other.place ? 0.5 : 0;
            ++count;
        }
    }
    std::optional<double> share() const { return count == 0 ? std::nullopt : std::optional(points / count); }
};

bool same_round(const Outcome& a, const Outcome& b) {
    return a.batch == b.batch && a.seed == b.seed && bots_of(a) == bots_of(b);
}

bool same_match(const Outcome& a, const Outcome& b) {
    return a.index == b.index && a.batch == b.batch && a.seed == b.seed &&
           std::ranges::equal(a.players, b.players, {}, &Outcome::Player::bot, &Outcome::Player::bot);
}

bool in_order_of_rounds(const Outcome& a, const Outcome& b) {
    if (a.batch != b.batch || a.seed != b.seed) return std::tie(a.batch, a.seed) < std::tie(b.batch, b.seed);
    if (!same_round(a, b)) return bots_of(a) < bots_of(b);
    if (a.index != b.index) return a.index < b.index;
    return std::ranges::lexicographical_compare(a.players, b.players, {}, &Outcome::Player::bot, &Outcome::Player::bot);
}

} // namespace

BotSet bots_of(const Outcome& match) {
    BotSet bots;
    for (const Outcome::Player& player : match.players) bots.insert(player.bot);
    return bots;
}

std::optional<double> share_beaten(const Outcome& match, int bot, std::optional<int> opponent) {
    Duels duels;
    for (const Outcome::Player& own : match.players)
        if (own.bot == bot) duels.add(match, own, opponent);
    return duels.share();
}

std::optional<double> share_beaten_by(const Outcome& match, const Outcome::Player& player) {
    Duels duels;
    duels.add(match, player, std::nullopt);
    return duels.share();
}

void sort_into_rounds(std::deque<Outcome>& outcomes) {
    std::ranges::sort(outcomes, in_order_of_rounds);
    outcomes.erase(std::ranges::unique(outcomes, same_match).begin(), outcomes.end());
}

void for_each_round(const std::deque<Outcome>& outcomes, const std::function<void(Round)>& take) {
    std::vector<Outcome> round; // It only grows, so that its outcomes keep their memory.
    for (auto first = outcomes.begin(); first != outcomes.end();) {
        throw_if_interrupted();
        const auto end =
            std::find_if(first + 1, outcomes.end(), [&](const Outcome& next) { return !same_round(*first, next); });
        const auto size = static_cast<std::size_t>(end - first);
        round.resize(std::max(round.size(), size));
        std::copy(first, end, round.begin());
        take(Round(round).first(size));
        first = end;
    }
}

} // namespace arena
