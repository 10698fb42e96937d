#pragma once

#include "bots/behaviours/vocabulary.hpp"
#include "protocol/botwar.hpp"

#include <array>

/// Botwar for the behaviour engine. Each list here is in the order of the vocabulary's.
namespace bots::behaviours::botwar {

using protocol::botwar::Offset;

enum class Fact : std::uint8_t { master, mini, energy, time, turns_left, minis, room, generation, bumped, x, y };
enum class Thing : std::uint8_t {
    food,
    free_food,
    zugar,
    fluppet,
    toxifera,
    snorg,
    master,
    mini,
    enemy,
    enemy_master,
    enemy_mini,
    wall
};
enum class GameAction : std::uint8_t { seek, flee, wander, step, avoid, spawn, explode };
inline constexpr std::array<Offset, 8> directions{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

const Vocabulary& vocabulary();

} // namespace bots::behaviours::botwar
