#pragma once

#include "bots/halite/prospector/fleet.hpp"
#include "bots/halite/prospector/moves.hpp"

#include <map>

namespace bots::prospector {

/// Puts the parts of the strategy together. It uses neither chance nor the clock.
class Prospector {
public:
    explicit Prospector(const wire::Init& init, const Params& params = {})
        : state_(init, params), collision_risk_(state_), fleet_(state_, collision_risk_) {}
    Prospector(const Prospector&) = delete;
    Prospector& operator=(const Prospector&) = delete;

    std::vector<wire::Command> answer(const wire::Frame& frame);

private:
    std::vector<MoveRequest> requests_of(std::span<const Assignment> assignments);
    void note(const MoveRequest& request, Cell reached);

    GameState state_;
    CollisionRisk collision_risk_;
    Fleet fleet_;
    std::optional<Cell> site_; ///< Of the planned dropoff.
    std::map<wire::ShipId, int> turns_held_up_;
};

/// Plays a match with the parameters in its environment, until the input ends.
void play(std::istream& input, std::ostream& output);

} // namespace bots::prospector
