#pragma once

#include "bots/behaviours/manager.hpp"
#include "bots/behaviours/navigator.hpp"

namespace bots::behaviours {

/// Runs one player's plan, which must outlive it. It knows no game, and does no I/O.
class Engine {
public:
    Engine(const Plan& plan, std::uint32_t seed)
        : plan_(plan), manager_(plan), atlas_(plan), navigator_(plan), random_(seed) {}

    /// Works the unit's stack until an action has taken the tick, or there is nothing to do.
    void tick(Unit& unit, Body& body);

    Atlas& atlas() { return atlas_; }
    /// By activity.
    std::span<const int> units_doing() const { return manager_.units_doing(); }
    /// For the adapter's own choices. Only its raw numbers are the same with every standard library.
    std::mt19937& random() { return random_; }

private:
    class Turn;

    const Plan& plan_;
    Manager manager_;
    Atlas atlas_;
    Navigator navigator_;
    std::mt19937 random_;
};

} // namespace bots::behaviours
