#pragma once

#include "worlds/botwar/board.hpp"
#include "worlds/rules.hpp"

namespace worlds::botwar {

/// The board before step 0.
struct Start {
    Board board;                   ///< With its walls, plants and beasts.
    std::vector<Position> masters; ///< One per player.
};

// Both settle the settings that shape the board, and throw BadInput.
Start generated_start(Setup& setup, Random& random);
Start mapped_start(Setup& setup, const MapFile& map);

} // namespace worlds::botwar
