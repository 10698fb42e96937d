#include "worlds/eight_d/overview.hpp"

#include <algorithm>
#include <numbers>

namespace worlds::eight_d {

void Overview::update(const World& world, std::span<const SeatId> ids) {
    constexpr std::int64_t pairs_a_turn = 20'000;
    constexpr std::int64_t most_rounds_a_turn = 8;
    constexpr Turn turns_of_a_start = 20;
    constexpr Turn most_turns_caught_up = 4;
    const Turn now = world.progress().turns_played;
    Turn turns = std::min(std::abs(now - std::exchange(turn_, now)), most_turns_caught_up);
    if (!std::ranges::includes(arranged_, ids)) turns = places_.empty() ? turns_of_a_start : most_turns_caught_up;
    arranged_.assign(ids.begin(), ids.end());
    const auto count = static_cast<double>(world.bots().size());
    while (places_.size() < world.bots().size())
        places_.push_back(std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(places_.size()) / count));
    if (ids.size() < 2 || turns == 0) return;

    const std::int64_t pairs = std::ssize(ids) * std::ssize(ids);
    for (auto rounds = turns * std::clamp<std::int64_t>(pairs_a_turn / pairs, 1, most_rounds_a_turn); rounds > 0;
         --rounds)
        improve(world, ids);
    std::complex<double> middle;
    for (const SeatId id : ids) middle += places_[id] / static_cast<double>(ids.size());
    // Windows are wider than tall, so the map slowly turns until its longest reach lies level.
    std::complex<double> squares;
    for (const SeatId id : ids) squares += (places_[id] - middle) * (places_[id] - middle);
    const double share = std::min(static_cast<double>(turns) / turns_of_a_start, 0.5);
    const std::complex<double> rotation = std::polar(1.0, -share * std::arg(squares));
    for (std::complex<double>& place : places_) place = (place - middle) * rotation;
}

// Stress majorisation: each bot moves to the mean of the places where the others would have it. Near bots weigh the
// most, since eight dimensions do not fit in two and it is the near ones that matter.
void Overview::improve(const World& world, std::span<const SeatId> ids) {
    for (const SeatId id : ids) {
        std::complex<double> sum;
        double weights = 0;
        for (const SeatId other : ids) {
            if (other == id) continue;
            const double steps = std::max(distance(world.bots()[id].at, world.bots()[other].at), 1);
            const std::complex<double> way = places_[id] - places_[other];
            const double length = std::sqrt(std::norm(way));
            const double weight = 1 / (steps * steps * steps);
            sum += weight * (places_[other] + steps * (length > 1e-9 ? way / length : 1.0));
            weights += weight;
        }
        places_[id] = sum / weights;
    }
}

} // namespace worlds::eight_d
