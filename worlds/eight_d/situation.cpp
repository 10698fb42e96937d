#include "worlds/eight_d/situation.hpp"

#include <algorithm>
#include <climits>

namespace worlds::eight_d {
namespace {

constexpr Turn turns_of_mourning = 5;
constexpr double turns_of_a_fight = 5;
/// The camera stays with a bot for this long after its last blow, unless blows fall elsewhere.
constexpr Turn turns_of_loyalty = 3;
/// Each is compared with every other for every picture.
constexpr std::size_t max_bots_compared = 256;

Turn last_fight(const Bot& bot) { return std::max(bot.dealt ? bot.dealt->turn : 0, bot.taken ? bot.taken->turn : 0); }

/// How many steps a bot is from its nearest enemy; more than any, if it has none.
int steps_to_enemy(const World& world, SeatId id) {
    const std::optional<SeatId> enemy = world.bots()[id].alive() ? nearest_enemy(world, id) : std::nullopt;
    return enemy ? distance(world.bots()[id].at, world.bots()[*enemy].at) : INT_MAX;
}

} // namespace

bool is_fresh(const World& world, const std::optional<Blow>& blow) {
    return blow && blow->turn == world.progress().turns_played;
}

double heat_of_fight(const World& world, const std::optional<Blow>& blow) {
    if (!blow) return 0;
    return std::max(0.0, 1 - static_cast<double>(world.progress().turns_played - blow->turn) / turns_of_a_fight);
}

bool has_just_died(const World& world, const Bot& bot) {
    return bot.left_on == world.progress().turns_played && bot.health < 0;
}

bool is_shown(const World& world, const Bot& bot) {
    return bot.alive() || world.progress().turns_played - *bot.left_on < turns_of_mourning;
}

Safety safety_of(const World& world, const Bot& bot) {
    if (!bot.alive()) return bot.died_by_burning() ? Safety::burning : Safety::safe;
    const std::optional<ZoneOutlook> zone = ZoneOutlook::of(world);
    return zone ? zone->safety(bot.at) : Safety::safe;
}

std::optional<SeatId> nearest_enemy(const World& world, SeatId id) {
    const std::vector<Bot>& bots = world.bots();
    std::optional<SeatId> nearest;
    int least = 0;
    for (SeatId other = 0; other < std::ssize(bots); ++other) {
        if (!bots[other].alive() || bots[other].team == bots[id].team) continue;
        if (const int steps = distance(bots[id].at, bots[other].at); !nearest || steps < least) {
            nearest = other;
            least = steps;
        }
    }
    return nearest;
}

SeatId most_telling(const World& world, SeatId present) {
    const std::vector<Bot>& bots = world.bots();
    const Turn turn = world.progress().turns_played;
    const auto interest = [](const Bot& bot) { return std::pair(bot.alive(), last_fight(bot)); };
    const auto busiest = static_cast<SeatId>(std::ranges::max_element(bots, {}, interest) - bots.begin());
    const auto fought_within = [&](SeatId id, Turn turns) {
        return last_fight(bots[id]) > 0 && turn - last_fight(bots[id]) < turns;
    };
    if (!bots[busiest].alive() || fought_within(present, 1) || has_just_died(world, bots[present])) return present;
    if (fought_within(busiest, 1)) return busiest;
    if (bots[present].alive() && fought_within(present, turns_of_loyalty)) return present;
    if (fought_within(busiest, turns_of_loyalty) || bots.size() > max_bots_compared)
        return bots[present].alive() && !fought_within(busiest, turns_of_loyalty) ? present : busiest;

    const int present_steps = steps_to_enemy(world, present);
    std::pair<int, SeatId> closest{INT_MAX, busiest};
    for (SeatId id = 0; id < std::ssize(bots); ++id)
        if (bots[id].alive()) closest = std::min(closest, {steps_to_enemy(world, id), id});
    // Only a clear difference moves the camera, or it would flit.
    const bool closer = closest.first < present_steps - 1 || (closest.first == 1 && present_steps > 1);
    return closer || !bots[present].alive() ? closest.second : present;
}

} // namespace worlds::eight_d
