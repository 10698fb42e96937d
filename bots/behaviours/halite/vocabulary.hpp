#pragma once

#include "bots/behaviours/vocabulary.hpp"

/// Halite for the behaviour engine. Each list here is in the order of the vocabulary's.
namespace bots::behaviours::halite {

enum class Fact : std::uint8_t {
    ship,
    shipyard,
    cargo,
    bank,
    turn,
    turns_left,
    ships,
    enemy_ships,
    dropoffs,
    players,
    cells,
    halite_here,
    halite_near,
    halite_at_site,
    halite_mean,
    halite_left,
    inspired,
    dropoff_price,
    x,
    y
};
enum class Thing : std::uint8_t { own_ship, enemy, laden_enemy };
enum class Area : std::uint8_t { shipyard, depot, site };
enum class GameAction : std::uint8_t { mine, prospect, seek, flee, step, avoid, pile_in, build, spawn };

/// How far a unit sees things, and `halite_near` reaches.
constexpr int sight = 4;
constexpr int nearest_site = 12;
constexpr int furthest_site = 20;
constexpr int prospecting_range = 32;
constexpr int laden_cargo = 500;

const Vocabulary& vocabulary();

} // namespace bots::behaviours::halite
