#pragma once

#include "bots/halite/prospector/survey.hpp"

namespace bots::prospector {

/// What the bot expects to lose if the ship meets the enemy on that cell; negative if it gains. The side with more
/// ships close by and the nearer depot picks up most of the cargo.
double collision_loss(const Survey& survey, const Ship& ship, Cell enemy, Cell cell);
/// Whether the ship may end this turn on the cell. One that has been held up for some turns dares more.
bool is_worth_the_risk(const Survey& survey, const Ship& ship, Cell cell, int turns_held_up);
/// The cell of a neighbouring enemy that it pays to ram.
std::optional<Cell> prey_of(const Survey& survey, const Ship& ship);

} // namespace bots::prospector
