#pragma once

#include "protocol/eight_d.hpp"

#include <bit>
#include <compare>
#include <cstdlib>

namespace bots::champion {

namespace wire = protocol::eight_d;
using wire::axis_count;
using wire::Direction;
using Turn = std::int64_t;

constexpr std::array<Direction, wire::direction_count> directions = [] {
    std::array<Direction, wire::direction_count> all;
    for (int index = 0; index < wire::direction_count; ++index) all[index] = {index};
    return all;
}();

constexpr Direction opposite(Direction direction) { return {direction.index ^ 1}; }
constexpr Direction along(int axis, int sign) { return {2 * axis + (sign < 0 ? 1 : 0)}; }

/// A cell by its true coordinates. It may lie one or two steps outside the world.
struct Cell {
    std::array<std::int16_t, axis_count> coordinates{};

    static Cell all(int coordinate) {
        Cell cell;
        cell.coordinates.fill(static_cast<std::int16_t>(coordinate));
        return cell;
    }
    int operator[](int axis) const { return coordinates[axis]; }
    Cell with(int axis, int coordinate) const {
        Cell cell = *this;
        cell.coordinates[axis] = static_cast<std::int16_t>(coordinate);
        return cell;
    }
    Cell operator+(Direction step) const { return with(step.axis(), coordinates[step.axis()] + step.sign()); }
    /// Tells the cells inside the world apart.
    std::uint64_t key() const {
        std::uint64_t key = 0;
        for (const int coordinate : coordinates) key = key << 8 | static_cast<std::uint8_t>(coordinate);
        return key;
    }
    auto operator<=>(const Cell&) const = default;
};

inline int distance(const Cell& from, const Cell& to) {
    int steps = 0;
    for (int axis = 0; axis < axis_count; ++axis) steps += std::abs(from[axis] - to[axis]);
    return steps;
}

/// The first step of a shortest way between two different cells.
inline Direction step_between(const Cell& from, const Cell& to) {
    int axis = 0;
    while (axis + 1 < axis_count && from[axis] == to[axis]) ++axis;
    return along(axis, to[axis] - from[axis]);
}

} // namespace bots::champion
