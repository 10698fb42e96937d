#pragma once

#include "worlds/eight_d/position.hpp"
#include "worlds/random.hpp"
#include "worlds/rules.hpp"

namespace worlds::eight_d {

constexpr std::int64_t max_bots = 1024;
constexpr std::int64_t max_health = 1'000'000;

/// The position before the first turn.
struct Start {
    struct Bot {
        PlayerId team = 0;
        Position at;
        std::int64_t health = 0;
    };
    struct ListedCell {
        Position at;
        std::optional<std::string> label; ///< None: air.
    };

    std::vector<Bot> bots; ///< In order of id.
    std::vector<ListedCell> cells;
};

/// Teams of `team_size` on distinct random cells.
Start random_start(const Setup& setup, Random& random);
/// Reads the map file, which may change the settings.
Start mapped_start(Setup& setup, const MapFile& map);

} // namespace worlds::eight_d
