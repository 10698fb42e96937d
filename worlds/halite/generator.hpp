#pragma once

#include "protocol/halite.hpp"
#include "worlds/seed.hpp"

namespace worlds::halite {

using protocol::halite::Halite;
using protocol::halite::Position;
using protocol::halite::Torus;

struct Start {
    Torus map;
    std::vector<Halite> cells; ///< Row by row.
    std::vector<Position> shipyards;
};

/// The official engine's seed of the map, which bots are told. It is the match's own if that is narrow.
std::uint32_t map_seed_of(Seed match_seed);

int default_side(std::uint32_t seed);
/// One tile of noise, mirrored for each player, as the official engine makes it. Throws BadInput if the players
/// cannot tile the map.
Start generate(std::uint32_t seed, Torus map, int players);

} // namespace worlds::halite
