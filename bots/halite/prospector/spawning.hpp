#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// Whether a new ship would still earn its price.
bool is_ship_worth_building(const GameState& state);

} // namespace bots::prospector
