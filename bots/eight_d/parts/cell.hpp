#pragma once

#include "protocol/eight_d.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace bots::eight_d {

namespace wire = protocol::eight_d;
using wire::axis_count;
using wire::Direction;
using Turn = std::int64_t;

constexpr std::array<Direction, wire::direction_count> directions = [] {
    std::array<Direction, wire::direction_count> all;
    for (int index = 0; index < wire::direction_count; ++index) all[index] = {index};
    return all;
}();

template <typename Test>
std::vector<Direction> directions_where(const Test& test) {
    std::vector<Direction> found;
    for (const Direction direction : directions)
        if (test(direction)) found.push_back(direction);
    return found;
}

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
    bool operator==(const Cell&) const = default;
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

/// A number that looks random, and is the same for all who know both arguments. It is SplitMix64's output function.
constexpr std::uint64_t mix(std::uint64_t key, std::uint64_t index) {
    std::uint64_t bits = key + (index + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

} // namespace bots::eight_d
