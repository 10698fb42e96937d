#include "viewer/eight_d/overview.hpp"

#include <numbers>

namespace viewer::eight_d {

// Stress majorisation: each bot moves to the mean of the places where the others would have it. Near bots weigh the
// most, since eight dimensions do not fit in two and it is the near ones that matter.
void Overview::update(const std::vector<worlds::eight_d::Bot>& bots) {
    constexpr std::size_t pairs_a_turn = 20'000;
    constexpr std::size_t most_rounds = 8;
    constexpr std::size_t first_turn_factor = 20;
    std::vector<std::size_t> living;
    for (std::size_t id = 0; id < bots.size(); ++id)
        if (bots[id].alive()) living.push_back(id);
    const bool first = places_.empty();
    if (living.size() < 2 && !first) return;

    std::size_t rounds = std::clamp<std::size_t>(pairs_a_turn / (living.size() * living.size() + 1), 1, most_rounds);
    if (first) {
        rounds *= first_turn_factor;
        for (std::size_t id = 0; id < bots.size(); ++id)
            places_.push_back(
                std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(id) / static_cast<double>(bots.size())));
    }
    for (std::size_t round = 0; round < rounds; ++round)
        for (const std::size_t id : living) {
            std::complex<double> sum;
            double weights = 0;
            for (const std::size_t other : living) {
                const double steps = distance(bots[id].at, bots[other].at);
                if (steps == 0) continue;
                const std::complex<double> way = places_[id] - places_[other];
                const double weight = 1 / (steps * steps * steps);
                sum += weight * (places_[other] + way * (steps / std::max(std::sqrt(std::norm(way)), 1e-9)));
                weights += weight;
            }
            if (weights > 0) places_[id] = sum / weights;
        }
    std::complex<double> middle;
    for (const std::size_t id : living) middle += places_[id] / static_cast<double>(living.size());
    // Windows are wider than tall, so the map slowly turns until its longest reach lies level.
    std::complex<double> squares;
    for (const std::size_t id : living) squares += (places_[id] - middle) * (places_[id] - middle);
    const std::complex<double> turn = std::polar(1.0, -std::arg(squares) / (first ? 2 : 20));
    for (std::complex<double>& place : places_) place = (place - middle) * turn;
}

} // namespace viewer::eight_d
