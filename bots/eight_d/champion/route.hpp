#pragma once

#include "bots/eight_d/champion/knowledge.hpp"

namespace bots::champion {

/// A bot leaves a cell this long before it burns.
constexpr Turn turns_of_warning = 10;

struct Destination {
    Cell cell;
    bool enter = false;            ///< Otherwise the way ends next to the cell.
    Turn until = 0;                ///< How long the bot would like to stay.
    std::optional<Cell> preferred; ///< Among the cells next to it.
    bool is_crowded = false; ///< Any safe cell will do if it must, and enemies are not worth a detour through the fire.
};

/// The first step of the cheapest way, or nothing if the bot is best where it is. A way avoids digging, burning, the
/// reach of known enemies, and the centre and `hub`, at which teammates strike blind. `variety` picks among equal ways.
std::optional<Direction> first_step(const Rules& rules, const Knowledge& known, Turn now,
                                    const Destination& destination, const Cell& hub, unsigned variety);

} // namespace bots::champion
