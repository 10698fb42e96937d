#pragma once

#include "bots/halite/prospector/fleet.hpp"
#include "bots/halite/prospector/moves.hpp"

#include <map>

namespace bots::prospector {

/// Puts the parts of the strategy together. It uses neither chance nor the clock.
class Prospector {
public:
    explicit Prospector(const wire::Init& init, const Params& params = {})
        : state_(init, params), enemy_moves_(state_), fleet_(state_) {}
    Prospector(const Prospector&) = delete;
    Prospector& operator=(const Prospector&) = delete;

    std::vector<wire::Command> answer(const wire::Frame& frame);

private:
    /// Adds to a ship's own plan what other ships mean for its moves.
    MoveRequest with_traffic(MoveRequest request, const Collisions& collisions, bool spawns);
    void note(const MoveRequest& plan, std::size_t move);

    GameState state_;
    EnemyMoves enemy_moves_;
    Fleet fleet_;
    std::optional<Cell> site_; ///< Of the planned dropoff.
    std::map<wire::ShipId, int> turns_held_up_;
};

/// Plays a match with the parameters in its environment, until the input ends.
void play(std::istream& input, std::ostream& output);

} // namespace bots::prospector
