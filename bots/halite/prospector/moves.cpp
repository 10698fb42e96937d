#include "bots/halite/prospector/moves.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

/// The moves whose risk is tolerable, in their rank, and then the others from the safest on.
std::vector<Direction> options_of(const GameState& state, const CollisionRisk& collision_risk,
                                  const MoveRequest& request) {
    if (!state.can_move(request.ship)) return {Direction::still};
    const std::array ranked = ranked_moves(state, request);
    std::vector options(ranked.begin(), ranked.end());
    const double tolerance = state.params.tolerated_risk + state.params.tolerance_per_turn * request.turns_held_up;
    std::ranges::stable_sort(options, {}, [&](Direction move) {
        return std::max(tolerance, collision_risk.risk(request.ship, state.stepped(request.ship.at, move)));
    });
    return options;
}

/// Gives each ship a cell of its own. That always succeeds, because all of them could stay where they are.
class CellAllocator {
public:
    CellAllocator(const GameState& state, const CollisionRisk& collision_risk, std::span<const MoveRequest> requests)
        : state_(state), requests_(requests), moves_(requests.size(), Direction::still),
          holder_(state.map.cells(), nobody) {
        for (const MoveRequest& request : requests) options_.push_back(options_of(state, collision_risk, request));
        for (int ship = 0; ship < std::ssize(requests); ++ship) {
            asked_.assign(requests.size(), false);
            place(ship);
        }
    }
    const std::vector<Direction>& moves() const { return moves_; }

private:
    static constexpr int nobody = -1;

    /// Takes the first free cell or, with none, one whose holder can go elsewhere.
    bool place(int ship) {
        asked_[ship] = true;
        for (const bool displace : {false, true}) {
            for (const Direction move : options_[ship]) {
                const Cell cell = state_.stepped(requests_[ship].ship.at, move);
                const bool shared = requests_[ship].is_last_trip && state_.is_depot(cell);
                const int holder = shared ? nobody : holder_[cell];
                if (holder != nobody && (!displace || asked_[holder] || !place(holder))) continue;
                if (!shared) holder_[cell] = ship;
                moves_[ship] = move;
                return true;
            }
        }
        return false;
    }

    const GameState& state_;
    std::span<const MoveRequest> requests_;
    std::vector<std::vector<Direction>> options_;
    std::vector<Direction> moves_;
    std::vector<int> holder_; ///< By cell.
    std::vector<bool> asked_;
};

} // namespace

std::array<Direction, 5> ranked_moves(const GameState& state, const MoveRequest& request) {
    const Cell here = request.ship.at;
    // A ship that waits on a depot blocks it, and one that has waited long is blocked itself.
    const bool restless = state.is_depot(here) || request.turns_held_up >= state.params.patience_turns;
    const auto rank = [&](Direction move) {
        const Cell cell = state.stepped(here, move);
        if (cell == request.next) return std::pair(0, 0);
        if (cell == here) return std::pair(restless ? 4 : 2, 0);
        if (state.distance(cell, request.target) < state.distance(here, request.target)) return std::pair(1, 0);
        // A miner that is driven off keeps to rich cells, and a traveller steps aside rather than back.
        if (request.target == here) return std::pair(3, -state.halite[cell]);
        const auto reverses = [&](Direction way) {
            return state.stepped(cell, way) == here && state.stepped(here, way) == request.next;
        };
        return std::pair(3, std::ranges::any_of(wire::headings, reverses) ? 1 : 0);
    };
    std::array moves{Direction::still, Direction::north, Direction::south, Direction::east, Direction::west};
    std::ranges::stable_sort(moves, {}, rank);
    return moves;
}

std::vector<Direction> settle_moves(const GameState& state, const CollisionRisk& collision_risk,
                                    std::span<const MoveRequest> requests) {
    return CellAllocator(state, collision_risk, requests).moves();
}

} // namespace bots::prospector
