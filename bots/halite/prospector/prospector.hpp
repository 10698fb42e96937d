#pragma once

#include "bots/halite/prospector/moves.hpp"
#include "bots/halite/prospector/simulation.hpp"

#include <map>

namespace bots::prospector {

/// Puts the parts of the strategy together, and remembers what each ship was doing.
class Prospector {
public:
    explicit Prospector(const wire::Init& init) : survey_(init), simulation_(survey_), caution_(survey_) {}
    Prospector(const Prospector&) = delete;
    Prospector& operator=(const Prospector&) = delete;

    std::vector<wire::Command> answer(const wire::Frame& frame);

private:
    struct Log {
        bool homing = false;
        int turns_held_up = 0;
    };
    struct Plan {
        Ship ship;
        Trip trip;
        bool homing = false;
    };

    bool is_site_funded() const;
    std::optional<Ship> builder() const;
    bool is_last_trip(const Ship& ship) const;
    std::optional<Trip> mining_trip(const Ship& ship);
    Plan plan_of(const Ship& ship);
    std::vector<Plan> plan_fleet(std::span<const Ship> ships);
    Wish wish_of(const Plan& plan);

    Survey survey_;
    Simulation simulation_;
    Caution caution_;
    std::optional<Cell> site_; ///< Of the planned dropoff.
    std::optional<wire::ShipId> founder_;
    std::map<wire::ShipId, Log> logs_;
};

/// Plays a match, until the input ends.
void play(std::istream& input, std::ostream& output);

} // namespace bots::prospector
