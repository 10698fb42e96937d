#pragma once

#include "bots/behaviours/halite/chart.hpp"

namespace bots::behaviours::halite {

/// What a ship would like to do in this turn.
struct Wish {
    const wire::Ship* ship = nullptr;
    std::vector<wire::Direction> moves; ///< Best first. If it gets none of them, it stays.
    bool piles_in = false;
    bool builds = false;
};

/// Grants moves so that no two of the player's ships end on one cell, unless one asked to pile in on a depot.
class Traffic {
public:
    Traffic(const Chart& chart, std::span<const Wish> wishes);

    /// For the wish of that number.
    wire::Direction move(std::size_t wish) const { return *moves_[wish]; }
    bool will_hold_a_ship(Position at) const { return taken_[chart_.map().cell_number(at)]; }

private:
    /// Says whether the ship leaves its cell.
    bool decide(int wish);

    const Chart& chart_;
    std::span<const Wish> wishes_;
    std::vector<std::optional<wire::Direction>> moves_;
    std::vector<int> wish_on_; ///< By cell; -1 for none.
    std::vector<bool> taken_;
};

} // namespace bots::behaviours::halite
