#include "bots/halite/prospector/simulation.hpp"

#include <cmath>

namespace bots::prospector {
namespace {

/// An enemy is taken to mine its cell for so many turns at most.
constexpr int enemy_mining_turns = 4;
/// A ship that will have room for less of a trip does not claim it.
constexpr double least_claimed_share = 0.3;

/// The best way to a cell, as it stands when the mining there is done.
struct Node {
    Claim stop;
    double cargo = 0;
    double value = 0;
    double weight = 1; ///< Of the next turn.
    const Node* from = nullptr;

    bool mines() const { return stop.leaves > stop.arrives; }
    double value_on_leaving() const { return value - weight * move_cost(stop.halite_left); }
};

class Simulation {
public:
    Simulation(const Outlook& outlook, const Claims& claims, const Ship& ship, const Search& search)
        : outlook_(outlook), state_(outlook.state), params_(state_.params), claims_(claims), ship_(ship),
          search_(search), gifts_(outlook.inspiration.gifts(ship)),
          start_{{ship.at, 0, 0, state_.halite[ship.at]}, static_cast<double>(ship.cargo)} {}

    /// Searches the half of the diamond that lies ahead, row by row and from the middle outwards.
    Trip best_heading(int across, int down) {
        const auto [width, height] = state_.map;
        const int radius = std::max(search_.radius, 1);
        const int rows = std::clamp((across != 0 ? width : height) / 2, 1, radius);
        const int wing = std::min(((across != 0 ? height : width) - 1) / 2, radius - 1);
        const int row_size = 2 * wing + 1;
        nodes_.resize(rows * row_size);
        const Node* best = &nodes_[wing];
        double best_value = 0;
        for (int ahead = 1; ahead <= rows; ++ahead) {
            for (int index = 0; index <= 2 * std::min(radius - ahead, wing); ++index) {
                const int side = index % 2 == 0 ? index / 2 : -(index + 1) / 2;
                const int place = (ahead - 1) * row_size + wing + side;
                const Node* from = ahead > 1 ? &nodes_[place - row_size] : &start_;
                if (side != 0) {
                    const Node* beside = &nodes_[side > 0 ? place - 1 : place + 1];
                    if (ahead == 1 || beside->value_on_leaving() > from->value_on_leaving()) from = beside;
                }
                const Node& node = nodes_[place] =
                    step(*from, state_.shifted(ship_.at, across * ahead + down * side, down * ahead + across * side));
                if (from == &start_ || (node.mines() && final_value(node) > best_value)) {
                    best = &node;
                    best_value = final_value(node);
                }
            }
        }
        Trip trip{{}, best->cargo - ship_.cargo, best_value};
        for (const Node* node = best; node; node = node->from)
            if (node->mines()) trip.stops.push_back(node->stop);
        std::ranges::reverse(trip.stops);
        return trip;
    }

    /// Mines where the ship is for a turn or more, and then makes what it has room for of the other trip.
    Trip best_stay(const Trip& afterwards) const {
        Trip best;
        Node node = start_;
        do {
            mine(node);
            const double share =
                afterwards.value <= 0 ? 0 : std::min(1.0, (capacity - node.cargo) / std::max(afterwards.gain, 1.0));
            const double fuel_saved = move_cost(start_.stop.halite_left) - move_cost(node.stop.halite_left);
            const double value = final_value(node) + node.weight * (share * afterwards.value + fuel_saved);
            if (!best.stops.empty() && value <= best.value) break;
            best = {{node.stop}, node.cargo - ship_.cargo + share * afterwards.gain, value};
            if (share < least_claimed_share) continue;
            for (const auto& [cell, arrives, leaves, left] : afterwards.stops)
                best.stops.push_back({cell, arrives + node.stop.leaves, leaves + node.stop.leaves, left});
        } while (node.cargo < capacity && node.stop.halite_left > 0 && has_time(node));
        return best;
    }

private:
    bool has_time(const Node& node) const {
        return node.stop.leaves + outlook_.ways_home.steps(node.stop.cell) + params_.spare_turns < state_.turns_left;
    }
    double yield(const Node& node) const {
        return std::min(capacity - node.cargo, extraction(node.stop.halite_left) *
                                                   outlook_.inspiration.yield_factor(node.stop.cell, node.stop.leaves));
    }
    bool goes_on_mining(const Node& node) const {
        return node.cargo < capacity && node.stop.halite_left > 0 &&
               (node.cargo < move_cost(node.stop.halite_left) ||
                (yield(node) > params_.least_yield * search_.turn_price && has_time(node)));
    }

    /// `reward` is what the turn is worth beside the cargo that it gains.
    void pass_turn(Node& node, double gain, double reward) const {
        const double gift = gifts_.empty() ? 0 : gifts_[node.stop.cell];
        node.cargo = std::max(0.0, node.cargo + gain);
        node.value += node.weight * (gain + reward - search_.turn_price - params_.gift_weight * gift);
        node.weight *= std::min(search_.discount, 1.0);
        ++node.stop.leaves;
    }
    void mine(Node& node) const {
        const double gain = yield(node);
        const int taken = std::min(extraction(node.stop.halite_left), static_cast<int>(std::ceil(gain)));
        node.stop.halite_left -= taken;
        pass_turn(node, gain, state_.is_duel() ? params_.denial_weight * taken : 0);
    }
    Node step(const Node& from, Cell cell) const {
        const int turn = from.stop.leaves + 1;
        Node node{{cell, turn, turn - 1, claims_.halite(cell, turn)}, from.cargo, from.value, from.weight, &from};
        double cost = params_.mining_danger_cost * from.cargo / capacity * outlook_.collisions.danger(cell);
        if (state_.enemy_on(cell)) {
            for (int mined = 0; mined < std::min(turn + 1, enemy_mining_turns); ++mined)
                node.stop.halite_left -= extraction(node.stop.halite_left);
            if (turn <= params_.obstructed_steps) cost += params_.detour_turns * search_.turn_price;
        }
        pass_turn(node, -move_cost(from.stop.halite_left), -cost);
        while (goes_on_mining(node)) mine(node);
        return node;
    }
    /// A trip that fills a tenth of the ship is charged a tenth of the way home.
    double final_value(const Node& node) const {
        const int way_home = outlook_.ways_home.steps(node.stop.cell);
        const double turns = params_.way_home_weight * (node.cargo - ship_.cargo) * way_home +
                             params_.home_weight * ship_.cargo * (way_home - outlook_.ways_home.steps(ship_.at));
        return node.value - node.weight * search_.turn_price * turns / capacity;
    }

    const Outlook& outlook_;
    const GameState& state_;
    const Params& params_;
    const Claims& claims_;
    Ship ship_;
    Search search_;
    std::vector<float> gifts_;
    Node start_;
    std::vector<Node> nodes_;
};

} // namespace

std::array<Trip, all_moves.size()> best_trips(const Outlook& outlook, const Claims& claims, const Ship& ship,
                                              const Search& search) {
    Simulation simulation(outlook, claims, ship, search);
    std::array trips{Trip{}, simulation.best_heading(0, -1), simulation.best_heading(0, 1),
                     simulation.best_heading(1, 0), simulation.best_heading(-1, 0)};
    trips[0] = simulation.best_stay(*std::ranges::max_element(trips.begin() + 1, trips.end(), {}, &Trip::value));
    return trips;
}

} // namespace bots::prospector
