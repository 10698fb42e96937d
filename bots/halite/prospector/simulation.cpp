#include "bots/halite/prospector/simulation.hpp"

#include <algorithm>
#include <map>

namespace bots::prospector {
namespace {

constexpr int farthest_search = 48;
constexpr int reserved_turns = 16;
constexpr int never_mine = 1 << 30;

int sign(int number) { return (number > 0) - (number < 0); }

} // namespace

double merit(int gain, double turns) { return gain > 0 ? gain / turns : 0.001 * gain - turns; }

Simulation::Simulation(const GameState& state) : state_(state) {
    const auto& [width, height] = state.map;
    std::map<std::pair<int, int>, int> index;
    for (int steps = 0; steps <= farthest_search; ++steps) {
        for (int across = -std::min(steps, (width - 1) / 2); across <= std::min(steps, width / 2); ++across) {
            for (const int down : {steps - std::abs(across), std::abs(across) - steps}) {
                if (down < -(height - 1) / 2 || down > height / 2) continue;
                if (!index.emplace(std::pair(across, down), static_cast<int>(offsets_.size())).second) continue;
                const int beside = index.at({across - sign(across), down});
                const int above = index.at({across, down - sign(down)});
                offsets_.push_back({across, down, steps, {across != 0 ? beside : above, down != 0 ? above : beside}});
            }
        }
    }
    nodes_.resize(offsets_.size());
    begin_turn({});
}

void Simulation::begin_turn(std::optional<Cell> planned_dropoff) {
    planned_dropoff_ = planned_dropoff;
    halite_ = state_.halite;
    reserved_.assign(halite_.size(), 0);
}

Nearest Simulation::home(Cell cell) const {
    if (!planned_dropoff_) return state_.home[cell];
    return std::ranges::min(state_.home[cell], {*planned_dropoff_, state_.distance(cell, *planned_dropoff_)}, {},
                            &Nearest::distance);
}

void Simulation::mine(Node& node, int steps, int threshold) const {
    auto& [cell, arrives, leaves, left] = node.stop;
    const int most = steps <= state_.params.inspired_steps        ? wire::inspired_yield_factor
                     : steps <= state_.params.half_inspired_steps ? 2
                                                                  : 1;
    const int factor = std::min(most, state_.yield_factor(cell));
    while (node.cargo < capacity &&
           (node.cargo < move_cost(left) || (left * factor > threshold && !is_reserved(cell, leaves + 1)))) {
        const int taken = std::min(extraction(left), capacity - node.cargo);
        node.cargo = std::min(capacity, node.cargo + taken * factor);
        left -= taken;
        ++leaves;
    }
}

const Simulation::Node& Simulation::visit(const Ship& ship, int offset, int threshold) {
    const Offset& place = offsets_[offset];
    const int steps = place.steps;
    const Cell cell = state_.shifted(ship.at, place.across, place.down);
    Node& node = nodes_[offset];
    if (steps == 0) {
        // What another ship means to mine here later is still under this one.
        node = {{cell, 0, 0, state_.halite[cell]}, ship.cargo};
    } else {
        const auto coming_from = [&](int previous) {
            const Node& before = nodes_[previous];
            int turn = before.stop.leaves + 1;
            if (is_reserved(cell, turn) ||
                (steps <= state_.params.obstructed_steps && state_.enemy_cargo[cell] != GameState::no_enemy))
                turn += state_.params.detour_turns;
            return Node{{cell, turn, turn, halite_[cell]}, before.cargo - move_cost(before.stop.halite_left), previous};
        };
        const auto worth = [&](const Node& way) { return merit(way.cargo - ship.cargo, way.stop.arrives); };
        node = coming_from(place.from[0]);
        if (const Node other = coming_from(place.from[1]); worth(other) > worth(node)) node = other;
    }
    mine(node, steps, threshold);
    return node;
}

Trip Simulation::trip_to(const Ship& ship, int offset) const {
    Trip trip{std::vector<Trip::Stop>(offsets_[offset].steps + 1), nodes_[offset].cargo - ship.cargo};
    for (auto stop = trip.stops.rbegin(); stop != trip.stops.rend(); ++stop, offset = nodes_[offset].from)
        *stop = nodes_[offset].stop;
    return trip;
}

std::optional<Trip> Simulation::best_trip(const Ship& ship, int threshold) {
    std::optional<int> best;
    double best_merit = 0;
    for (int offset = 0; offset < std::ssize(offsets_); ++offset) {
        const int steps = offsets_[offset].steps;
        if (best && (steps > state_.params.usual_search || ship.room() < best_merit * steps)) break;
        const Node& node = visit(ship, offset, threshold);
        const int gain = node.cargo - ship.cargo;
        const bool founds = node.stop.cell == planned_dropoff_ && node.cargo >= nearly_full;
        if (gain <= 0 || (node.stop.leaves == node.stop.arrives && !founds)) continue;
        const int way_home = home(node.stop.cell).distance;
        if (node.stop.arrives + way_home >= state_.turns_left) continue;
        // A trip that fills a tenth of the room is charged a tenth of the way home.
        const double turns = node.stop.leaves + state_.params.way_home_weight * way_home * gain / ship.room();
        const double value = merit(gain, turns) * (founds ? state_.params.planned_dropoff_bonus : 1);
        if (value <= best_merit) continue;
        best = offset;
        best_merit = value;
    }
    if (!best) return std::nullopt;
    Trip trip = trip_to(ship, *best);
    trip.merit = best_merit;
    return trip;
}

Trip Simulation::travel(const Ship& ship, Cell target) {
    const int steps = state_.distance(ship.at, target);
    for (int offset = 0; steps <= farthest_search; ++offset)
        if (visit(ship, offset, never_mine).stop.cell == target) return trip_to(ship, offset);
    return {{{ship.at, 0, 0, halite_[ship.at]}, {target, steps, steps, halite_[target]}}};
}

bool Simulation::is_disturbed(const Trip& trip) const {
    return std::ranges::any_of(trip.stops, [&](const Trip::Stop& stop) {
        const bool mines = stop.leaves > stop.arrives;
        return (mines && halite_[stop.cell] != state_.halite[stop.cell]) || is_reserved(stop.cell, stop.arrives) ||
               is_reserved(stop.cell, stop.leaves);
    });
}

void Simulation::reserve(const Trip& trip) {
    for (const auto& [cell, arrives, leaves, left] : trip.stops) {
        halite_[cell] = std::min(halite_[cell], left);
        for (int turn = arrives; turn <= std::min(leaves, reserved_turns); ++turn)
            reserved_[cell] |= std::uint64_t{1} << turn;
    }
}

} // namespace bots::prospector
