#pragma once

#include "bots/eight_d/parts/rules.hpp"

namespace bots::eight_d {

/// In the core, far from the centre, and off it only along the axes that close last.
inline Cell letterbox_of(int team, const Rules& rules) {
    Cell cell = rules.centre();
    for (int axis = 2; axis < axis_count; ++axis) {
        const Cell next = cell + along(axis, (team >> axis % 2 ^ axis >> 1) % 2 == 0 ? 1 : -1);
        if (rules.is_inside(next)) cell = next;
    }
    return cell;
}

} // namespace bots::eight_d
