#pragma once

#include "bots/halite/prospector/survey.hpp"

namespace bots::prospector {

/// Whether a new ship would still earn its price.
bool is_ship_worth_building(const Survey& survey);

} // namespace bots::prospector
