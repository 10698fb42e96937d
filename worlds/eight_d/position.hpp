#pragma once

#include "protocol/eight_d.hpp"
#include "worlds/exchange_report.hpp"

#include <cstdint>
#include <cstdlib>
#include <optional>

namespace worlds::eight_d {

using protocol::eight_d::axis_count;
using protocol::eight_d::Direction;

constexpr int max_side = 255;

/// Eight coordinates, a byte each.
struct Position {
    std::uint64_t packed = 0;

    int operator[](int axis) const { return static_cast<int>((packed >> (8 * axis)) & 0xff); }
    Position with(int axis, int coordinate) const {
        return {(packed & ~(std::uint64_t{0xff} << (8 * axis))) | static_cast<std::uint64_t>(coordinate) << (8 * axis)};
    }
    /// Nothing if that is outside a world of this side.
    std::optional<Position> stepped(Direction direction, int side, int steps = 1) const {
        const int coordinate = (*this)[direction.axis()] + steps * direction.sign();
        if (coordinate < 0 || coordinate >= side) return std::nullopt;
        return with(direction.axis(), coordinate);
    }
    Coordinates coordinates() const {
        Coordinates all{.size = axis_count};
        for (int axis = 0; axis < axis_count; ++axis) all.values[axis] = (*this)[axis];
        return all;
    }
    static Position of(const Coordinates& coordinates) {
        Position position;
        for (int axis = 0; axis < axis_count; ++axis) position = position.with(axis, coordinates[axis]);
        return position;
    }
    bool operator==(const Position&) const = default;
};

/// The steps from one to the other, with nothing in the way.
inline int distance(Position one, Position other) {
    int steps = 0;
    for (int axis = 0; axis < axis_count; ++axis) steps += std::abs(one[axis] - other[axis]);
    return steps;
}

} // namespace worlds::eight_d
