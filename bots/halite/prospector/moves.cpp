#include "bots/halite/prospector/moves.hpp"

#include <cmath>
#include <queue>

namespace bots::prospector {
namespace {

/// Adds a ship at a time, by the chain of displacements that costs least. That always succeeds, because all ships
/// could stay where they are.
class CellAllocator {
public:
    CellAllocator(const GameState& state, std::span<const MoveRequest> requests)
        : state_(state), requests_(requests), moves_(requests.size()), holder_(state.map.cells(), nobody) {
        for (int ship = 0; ship < std::ssize(requests); ++ship) place(ship);
    }
    const std::vector<std::size_t>& moves() const { return moves_; }

private:
    static constexpr int nobody = -1;
    /// The last move of a chain, and what the whole chain is worth.
    struct Link {
        std::int64_t value = 0;
        int ship = nobody;
        std::size_t move = 0;
    };

    /// Whole numbers, since rounding could make a ring of displacements seem to gain for ever.
    std::int64_t value(int ship, std::size_t move) const {
        return std::llround(100 * std::clamp(requests_[ship].values[move], -1e12, 1e12));
    }
    Cell cell(int ship, std::size_t move) const { return state_.reach(requests_[ship].ship.at)[move]; }
    bool shares(int ship, std::size_t move) const {
        return requests_[ship].is_last_trip && state_.is_depot(cell(ship, move));
    }

    void place(int newcomer) {
        std::vector<Link> displaced_by(requests_.size());
        Link best;
        for (std::queue<int> waiting({newcomer}); !waiting.empty(); waiting.pop()) {
            const int ship = waiting.front();
            for (std::size_t move = 0; move < (state_.can_move(requests_[ship].ship) ? all_moves.size() : 1); ++move) {
                const int holder = shares(ship, move) ? nobody : holder_[cell(ship, move)];
                if (holder == ship) continue;
                const Link link{displaced_by[ship].value + value(ship, move) -
                                    (holder == nobody ? 0 : value(holder, moves_[holder])),
                                ship, move};
                Link& known = holder == nobody ? best : displaced_by[holder];
                if (known.ship != nobody && known.value >= link.value) continue;
                known = link;
                if (holder != nobody) waiting.push(holder);
            }
        }
        for (Link link = best; link.ship != nobody; link = displaced_by[link.ship]) {
            moves_[link.ship] = link.move;
            if (!shares(link.ship, link.move)) holder_[cell(link.ship, link.move)] = link.ship;
        }
    }

    const GameState& state_;
    std::span<const MoveRequest> requests_;
    std::vector<std::size_t> moves_;
    std::vector<int> holder_; ///< By cell.
};

} // namespace

ByMove collision_values(const GameState& state, const Collisions& collisions, const EnemyMoves& enemy_moves,
                        const Ship& ship, int turns_held_up) {
    const Params& params = state.params;
    ByMove values{};
    for (std::size_t move = 0; move < values.size(); ++move) {
        const Cell cell = state.reach(ship.at)[move];
        double risk = 0;
        for (const Cell from : state.reach(cell)) {
            const Ship* enemy = state.enemy_on(from);
            if (!enemy) continue;
            const double chance = enemy_moves.chances(*enemy)[state.move_between(from, cell)];
            const double gain = collisions.gain(ship, *enemy, cell) - params.least_ramming_gain;
            if (gain > 0)
                values[move] += params.ramming_weight * chance * gain;
            else if (!state.is_depot(cell))
                risk -= chance * gain;
        }
        values[move] -= params.risk_weight *
                        std::max(0.0, risk - params.tolerated_risk - params.tolerance_per_turn * turns_held_up);
    }
    return values;
}

std::vector<std::size_t> settle_moves(const GameState& state, std::span<const MoveRequest> requests) {
    return CellAllocator(state, requests).moves();
}

} // namespace bots::prospector
