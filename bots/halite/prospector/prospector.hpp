#pragma once

#include "bots/halite/prospector/moves.hpp"
#include "bots/halite/prospector/simulation.hpp"

#include <map>

namespace bots::prospector {

/// Puts the parts of the strategy together, and remembers what each ship was doing.
class Prospector {
public:
    explicit Prospector(const wire::Init& init) : survey_(init), simulation_(survey_) {}
    Prospector(const Prospector&) = delete;
    Prospector& operator=(const Prospector&) = delete;

    std::vector<wire::Command> answer(const wire::Frame& frame);

private:
    struct Log {
        bool homing = false;
        int turns_held_up = 0;
        double merit = 0; ///< Of its last trip.
    };

    bool is_site_funded() const;
    std::optional<Ship> builder() const;
    bool is_last_trip(const Ship& ship) const;
    std::vector<Ship> planning_order();
    std::optional<Trip> mining_trip(const Ship& ship);
    Trip trip_of(const Ship& ship);
    Wish wish_of(const Ship& ship, const Trip& trip);

    Survey survey_;
    Simulation simulation_;
    std::optional<Cell> site_; ///< Of the planned dropoff.
    std::map<wire::ShipId, Log> logs_;
};

/// Plays a match, until the input ends.
void play(std::istream& input, std::ostream& output);

} // namespace bots::prospector
