#include "arena/batch/schedule.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace arena {
namespace {

/// The finaliser of MurmurHash3. It is one to one, so no two rounds of a batch share a seed.
std::uint32_t permute(std::uint32_t x) {
    x = (x ^ (x >> 16)) * 0x85ebca6b;
    x = (x ^ (x >> 13)) * 0xc2b2ae35;
    return x ^ (x >> 16);
}

} // namespace

std::uint32_t seed_of_round(std::uint32_t seed, std::int64_t round) {
    const auto key = static_cast<std::uint32_t>(worlds::Hash().add(seed).value());
    return permute(permute(static_cast<std::uint32_t>(round)) + key);
}

Schedule::Schedule(const Options& options)
    : options_(options), group_size_(std::min(options.bots, options.players)), rounds_played_(options.bots),
      meetings_(options.bots, std::vector<std::int64_t>(options.bots)) {}

ScheduledMatch Schedule::next() {
    const auto rotation = static_cast<int>(next_index_ % group_size_);
    if (rotation == 0) start_round(next_index_ / group_size_);
    ScheduledMatch match{next_index_++, round_seed_, std::vector<int>(options_.players)};
    for (int player = 0; player < options_.players; ++player)
        match.bots[player] = group_[(player + rotation) % group_size_];
    return match;
}

void Schedule::start_round(std::int64_t round) {
    // Solo bots play the same seeds as each other, so that their scores compare.
    const std::int64_t draw = group_size_ == 1 ? round / options_.bots : round;
    round_seed_ =
        options_.seeds.empty() ? seed_of_round(options_.seed, draw) : options_.seeds[draw % options_.seeds.size()];

    group_ = group_size_ == 2 && !options_.gauntlet ? pair_of(round) : least_used_group();
    std::ranges::sort(group_);
    // Rotations keep neighbours together, so each round seats them afresh.
    if (round > 0 && group_size_ > 2) tie_breaks_.shuffle(group_);
    for (const int bot : group_) {
        ++rounds_played_[bot];
        for (const int other : group_)
            if (meetings_[bot][other]++ == 0 && bot < other && (bot == 0 || !options_.gauntlet)) ++pairs_met_;
    }
}

/// The circle method: one bot stays put while the others move round it. Of an odd number, one sits out each lap.
std::vector<int> Schedule::pair_of(std::int64_t round) const {
    const bool odd = options_.bots % 2 != 0;
    const int moving = odd ? options_.bots : options_.bots - 1;
    const int pairs_a_lap = options_.bots / 2;
    const auto lap = static_cast<int>(round / pairs_a_lap % moving);
    const auto reach = static_cast<int>(round % pairs_a_lap) + (odd ? 1 : 0);
    if (reach == 0) return {lap, moving};
    return {(lap + reach) % moving, (lap + moving - reach) % moving};
}

std::vector<int> Schedule::least_used_group() {
    std::vector<int> waiting(options_.bots);
    std::iota(waiting.begin(), waiting.end(), 0);
    tie_breaks_.shuffle(waiting);
    std::vector<std::int64_t> met_with_group(options_.bots);
    const auto use = [&](int bot) {
        return std::tuple(!(options_.gauntlet && bot == 0), rounds_played_[bot], met_with_group[bot]);
    };
    std::vector<int> group;
    while (std::ssize(group) < group_size_) {
        const auto chosen = std::ranges::min_element(waiting, {}, use);
        group.push_back(*chosen);
        waiting.erase(chosen);
        for (const int bot : waiting) met_with_group[bot] += meetings_[group.back()][bot];
    }
    return group;
}

std::int64_t Schedule::games_of_seeds() const {
    return std::ssize(options_.seeds) * (group_size_ == 1 ? options_.bots : group_size_);
}

std::int64_t Schedule::even_games() const {
    if (group_size_ == options_.bots) return group_size_;
    if (options_.gauntlet) return (options_.bots - 1) / std::gcd(options_.bots - 1, group_size_ - 1) * group_size_;
    return group_size_ == 2 ? options_.bots * (options_.bots - 1) : std::lcm(options_.bots, group_size_);
}

std::int64_t Schedule::pairs_to_meet() const {
    if (group_size_ == 1) return 0;
    return options_.gauntlet ? options_.bots - 1 : options_.bots * (options_.bots - 1) / 2;
}

std::int64_t Schedule::fewest_games_to_meet() const {
    if (group_size_ == 1) return options_.bots;
    const std::int64_t pairs_a_round = options_.gauntlet ? group_size_ - 1 : group_size_ * (group_size_ - 1) / 2;
    const std::int64_t games = (pairs_to_meet() + pairs_a_round - 1) / pairs_a_round * group_size_;
    return (games + even_games() - 1) / even_games() * even_games();
}

std::int64_t Schedule::games_to_meet(const Options& options) {
    Schedule trial(options);
    if (trial.group_size_ == 1) return options.bots;
    while (!trial.all_have_met() || trial.next_index_ % trial.even_games() != 0) trial.next();
    return trial.next_index_;
}

} // namespace arena
