#pragma once

#include "bots/halite/prospector/collisions.hpp"

namespace bots::prospector {

/// The halite that a dropoff here would serve.
double site_score(const GameState& state, Cell site);
/// Where the next dropoff should go, if one would pay. Last turn's site is kept unless another is clearly better.
std::optional<Cell> plan_dropoff(const GameState& state, const Collisions& collisions, std::optional<Cell> previous);

/// How the building of a planned dropoff stands.
struct DropoffProject {
    Cell site = 0;
    Ship builder;           ///< The nearest ship.
    int price = 0;          ///< What the bank must add to the cell's halite and the builder's cargo.
    bool is_funded = false; ///< The bank can pay, or soon will: ships may treat the site as a depot.
    bool is_due = false;    ///< The builder builds on this turn.
};
/// The bot must have a ship.
DropoffProject project_at(const GameState& state, Cell site);

} // namespace bots::prospector
