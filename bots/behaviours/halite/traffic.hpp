#pragma once

#include "bots/behaviours/halite/known_map.hpp"

namespace bots::behaviours::halite {

/// What a ship would like to do in this turn.
struct MoveRequest {
    const wire::Ship* ship = nullptr;
    std::vector<wire::Direction> moves; ///< Best first. If it gets none of them, it stays.
    bool piles_in = false;
    bool builds = false;
};

/// Grants moves so that no two of the player's ships end on one cell, unless one asked to pile in on a depot.
class Traffic {
public:
    Traffic(const KnownMap& known_map, std::span<const MoveRequest> requests);

    /// For the request of that number.
    wire::Direction move(std::size_t request) const { return *moves_[request]; }
    bool will_hold_a_ship(Position at) const { return taken_[known_map_.map().cell_number(at)]; }

private:
    /// Says whether the ship leaves its cell.
    bool decide(int request);

    const KnownMap& known_map_;
    std::span<const MoveRequest> requests_;
    std::vector<std::optional<wire::Direction>> moves_;
    std::vector<int> wish_on_; ///< By cell; -1 for none.
    std::vector<bool> taken_;
};

} // namespace bots::behaviours::halite
