#pragma once

#include "bots/behaviours/halite/traffic.hpp"

namespace bots::behaviours::halite {

/// What a player's units have in common in one turn.
struct Fleet {
    const KnownMap& known_map;
    wire::Halite bank = 0;
    std::vector<bool> claimed; ///< By cell: a ship is prospecting for it.
    bool shipyard_is_clear = false;
    bool spawns = false;
};

/// What the actions remember of one ship.
struct Memory {
    std::optional<Position> claim;
    std::optional<Position> left_from; ///< Where it was, if it asked to move and could pay.
};

/// A ship, or the shipyard if the request names no ship, for the length of one turn. Its actions fill in the request.
class ShipOrYard final : public GameUnit {
public:
    ShipOrYard(Fleet& fleet, Memory& memory, MoveRequest& request);

    double fact(int fact) override;
    int number_of(int thing) override;
    int distance_to(int thing) override;
    Step act(Call call) override;
    Point position() override { return known_map_.point(at_); }
    int distance(Point from, Point to) override;
    bool steer(Point to) override;

private:
    wire::Halite cargo() const { return request_.ship != nullptr ? request_.ship->cargo : 0; }
    wire::Halite dropoff_price() const;
    std::vector<Position> find(int thing) const;
    bool is_safe(Position cell) const;
    void sail(Position to, bool ram = false);

    Step prospect(int least);
    Step seek(int thing);
    Step flee(int thing);
    Step build();
    Step spawn();

    Fleet& fleet_;
    const KnownMap& known_map_;
    Memory& memory_;
    MoveRequest& request_;
    Position at_;
    bool held_up_;
    std::vector<Position> avoided_;
};

} // namespace bots::behaviours::halite
