#include "arena/standings/rounds.hpp"

#include "arena/process/signals.hpp"
#include "arena/standings/roster.hpp"

#include <algorithm>
#include <tuple>

namespace arena {
namespace {

constexpr std::uint32_t has_more_bots = 1;

/// The three lowest of a match's bots, and whether it has more, as a number that is ordered as the sets are.
std::uint32_t first_bots_of(const Outcome& match) {
    constexpr int bits = 10;
    static_assert(Roster::max_bots < 1 << bits);
    const BotSet bots = bots_of(match);
    std::uint32_t number = 0;
    for (std::size_t place = 0; place < 3; ++place)
        number = number << bits | (place < bots.size() ? *bots.nth(place) + 1 : 0);
    return number << 1 | (bots.size() > 3 ? has_more_bots : 0);
}

} // namespace

bool Rounds::same_round(const Key& a, const Key& b) {
    return a.seed == b.seed && a.batch == b.batch && a.bots == b.bots &&
           ((a.bots & has_more_bots) == 0 || bots_of(*a.match) == bots_of(*b.match));
}

bool Rounds::comes_before(const Key& a, const Key& b) {
    if (a.bots != b.bots) return a.bots < b.bots;
    if (!same_round(a, b)) return bots_of(*a.match) < bots_of(*b.match);
    if (a.index != b.index) return a.index < b.index;
    return std::ranges::lexicographical_compare(a.match->players, b.match->players, {}, &Outcome::Player::bot,
                                                &Outcome::Player::bot);
}

Rounds::Rounds(const std::deque<Outcome>& outcomes) {
    matches_.reserve(outcomes.size());
    for (const Outcome& match : outcomes)
        matches_.push_back({match.seed, match.index, &match, match.batch, first_bots_of(match)});
    std::sort(matches_.begin(), matches_.end(), [](const Key& a, const Key& b) {
        return a.batch != b.batch ? a.batch < b.batch : a.seed != b.seed ? a.seed < b.seed : comes_before(a, b);
    });
    const auto same_match = [](const Key& a, const Key& b) {
        return a.index == b.index && same_round(a, b) && !comes_before(a, b);
    };
    matches_.erase(std::unique(matches_.begin(), matches_.end(), same_match), matches_.end());
}

std::size_t Rounds::end_of_round(std::size_t first) const {
    std::size_t end = first + 1;
    while (end < matches_.size() && same_round(matches_[first], matches_[end])) ++end;
    return end;
}

void Rounds::for_each(const std::function<void(Round)>& take) const {
    constexpr std::size_t ahead = 16; // The matches lie all over the memory.
    std::vector<Outcome> round;       // It only grows, so that its outcomes keep their memory.
    for (std::size_t next = 0; next < matches_.size();) {
        throw_if_interrupted();
        const std::size_t size = end_of_round(next) - next;
        round.resize(std::max(round.size(), size));
        for (Outcome& match : std::span(round).first(size)) {
            if (next + ahead < matches_.size()) {
                const Outcome* const coming = matches_[next + ahead].match;
                __builtin_prefetch(coming);
                __builtin_prefetch(&coming->players + 1);
            }
            match = *matches_[next++].match;
        }
        take(Round(round).first(size));
    }
}

void Rounds::sort_by_time() {
    std::vector<std::tuple<std::uint32_t, std::uint32_t, std::size_t>> firsts;
    for (std::size_t first = 0; first < matches_.size(); first = end_of_round(first))
        firsts.emplace_back(matches_[first].match->ended, matches_[first].match->serial, first);
    std::ranges::sort(firsts);
    std::vector<Key> sorted;
    sorted.reserve(matches_.size());
    for (const auto& [ended, serial, first] : firsts)
        sorted.insert(sorted.end(), matches_.data() + first, matches_.data() + end_of_round(first));
    matches_ = std::move(sorted);
}

} // namespace arena
