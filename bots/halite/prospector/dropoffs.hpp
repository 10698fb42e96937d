#pragma once

#include "bots/halite/prospector/survey.hpp"

namespace bots::prospector {

/// The halite that a dropoff here would serve.
double site_score(const Survey& survey, Cell site);
/// Where the next dropoff should go, if one would pay. Last turn's site is kept unless another is clearly better.
std::optional<Cell> plan_dropoff(const Survey& survey, std::optional<Cell> previous);
/// What the bank must add to the cell's halite and the builder's cargo.
int dropoff_price(const Survey& survey, Cell site, int cargo);

} // namespace bots::prospector
