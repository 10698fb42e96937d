#include "arena/batch/schedule.hpp"

#include <algorithm>
#include <numeric>

namespace arena {
namespace {

/// The finaliser of MurmurHash3. It is one to one, so no two rounds of a batch share a seed.
std::uint32_t permute(std::uint32_t x) {
    x = (x ^ (x >> 16)) * 0x85ebca6b;
    x = (x ^ (x >> 13)) * 0xc2b2ae35;
    return x ^ (x >> 16);
}

} // namespace

worlds::Seed seed_of_round(worlds::Seed seed, std::int64_t round) {
    if (worlds::is_wide(seed))
        return worlds::wide_seed_from(worlds::SeedFunction(seed, worlds::SeedUse::rounds)(round));
    const auto key = static_cast<std::uint32_t>(worlds::Hash().add(seed).value());
    return permute(permute(static_cast<std::uint32_t>(round)) + key);
}

Schedule::Schedule(const Options& options) : options_(options) {
    for (const int players : options.players.all()) {
        const GroupSequence& groups = groups_by_size_.emplace_back(options.bots, players, options.gauntlet);
        starts_in_cycle_.push_back(starts_in_cycle_.back() + groups.group_size());
    }
}

ScheduledMatch Schedule::next() {
    const std::int64_t round = round_of(next_index_);
    const std::int64_t rotation = next_index_ - first_index_of(round);
    if (rotation == 0) group_ = groups_by_size_[round % options_.players.count()].next();
    ScheduledMatch match{next_index_++, seed_of(round), std::vector<int>(options_.players.of_round(round))};
    for (std::size_t player = 0; player < match.bots.size(); ++player)
        match.bots[player] = group_[(player + rotation) % group_.size()];
    return match;
}

std::int64_t Schedule::round_of(std::int64_t index) const {
    const auto after = std::ranges::upper_bound(starts_in_cycle_, index % games_per_cycle());
    return index / games_per_cycle() * options_.players.count() + (after - starts_in_cycle_.begin() - 1);
}

std::int64_t Schedule::first_index_of(std::int64_t round) const {
    const int sizes = options_.players.count();
    return round / sizes * games_per_cycle() + starts_in_cycle_[round % sizes];
}

int Schedule::matches_in(std::int64_t round) const {
    return groups_by_size_[round % options_.players.count()].group_size();
}

std::int64_t Schedule::games_in_shard(const Shard& shard, std::int64_t games) const {
    const std::int64_t whole_rounds = round_of(games);
    std::int64_t held = shard.holds(whole_rounds) ? games - first_index_of(whole_rounds) : 0;
    // After this many rounds, the shard has the same sizes again.
    const std::int64_t period = std::int64_t{shard.count} * options_.players.count();
    for (std::int64_t round = shard.number - 1; round < std::min(period, whole_rounds); round += shard.count)
        held += ((whole_rounds - 1 - round) / period + 1) * matches_in(round);
    return held;
}

/// Solo bots play the same seeds as each other, so that their scores compare.
int Schedule::rounds_per_seed() const { return options_.players.is_solo() ? options_.bots : 1; }

worlds::Seed Schedule::seed_of(std::int64_t round) const {
    const std::int64_t draw = round / rounds_per_seed();
    return options_.seeds.empty() ? seed_of_round(options_.seed, draw) : options_.seeds[draw % options_.seeds.size()];
}

std::int64_t Schedule::games_of_seeds() const { return first_index_of(std::ssize(options_.seeds) * rounds_per_seed()); }

std::int64_t Schedule::even_games() const {
    std::int64_t cycles = 1;
    for (const GroupSequence& groups : groups_by_size_) cycles = std::lcm(cycles, groups.even_rounds());
    return cycles * games_per_cycle();
}

bool Schedule::all_have_met() const { return std::ranges::any_of(groups_by_size_, &GroupSequence::all_have_met); }

std::int64_t Schedule::fewest_games_to_meet() const {
    std::int64_t cycles = INT64_MAX;
    for (const GroupSequence& groups : groups_by_size_) cycles = std::min(cycles, groups.fewest_rounds_to_meet());
    return (cycles * games_per_cycle() + even_games() - 1) / even_games() * even_games();
}

std::int64_t Schedule::games_to_meet(const Options& options) {
    Schedule trial(options);
    if (trial.matches_in(0) == 1) return trial.fewest_games_to_meet();
    while (!trial.all_have_met()) trial.next();
    return (trial.next_index_ + trial.even_games() - 1) / trial.even_games() * trial.even_games();
}

} // namespace arena
