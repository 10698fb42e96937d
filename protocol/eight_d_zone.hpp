#pragma once

#include "protocol/eight_d.hpp"

#include <algorithm>
#include <cstdlib>

namespace protocol::eight_d {

/// The safe zone of `rules=contest`: a box around the centre, which narrows along one axis at a time until it is one
/// cell. No message describes it. The world and the bots both work it out from the settings and the turn limit.
class SafeZone {
public:
    /// One narrowing. From `turn` on, only the cells within `radius` of the centre along `axis` are safe.
    struct Closing {
        std::int64_t turn = 0;
        int axis = 0;
        int radius = 0;
        bool operator==(const Closing&) const = default;
    };

    /// The closings fill the first half of the match, so that the second is enough to decide it.
    SafeZone(int side, std::int64_t turn_limit)
        : centre_(side / 2), interval_(std::max<std::int64_t>(1, turn_limit / (std::int64_t{2} * closing_count()))) {}

    /// What a turn outside the zone costs: a twentieth of the most health that the bot has had, rounded up.
    static constexpr std::int64_t burn_damage(std::int64_t peak_health) { return (peak_health + 19) / 20; }

    /// On every axis.
    int centre() const { return centre_; }
    /// The turns from one closing to the next.
    std::int64_t interval() const { return interval_; }
    int closing_count() const { return axis_count * centre_; }
    /// How many closings are in force in this turn, which counts from 1.
    int closings_by(std::int64_t turn) const {
        return static_cast<int>(std::min<std::int64_t>(turn / interval_, closing_count()));
    }
    int radius(int axis, std::int64_t turn) const {
        return centre_ - (closings_by(turn) + axis_count - 1 - axis) / axis_count;
    }
    bool is_safe(int axis, int coordinate, std::int64_t turn) const {
        return std::abs(coordinate - centre_) <= radius(axis, turn);
    }
    /// `cell[axis]` is a coordinate.
    template <typename Cell>
    bool contains(const Cell& cell, std::int64_t turn) const {
        for (int axis = 0; axis < axis_count; ++axis)
            if (!is_safe(axis, cell[axis], turn)) return false;
        return true;
    }
    /// The first that is not yet in force in this turn.
    std::optional<Closing> closing_after(std::int64_t turn) const {
        const int done = closings_by(turn);
        if (done == closing_count()) return std::nullopt;
        return Closing{(done + 1) * interval_, done % axis_count, centre_ - 1 - done / axis_count};
    }

private:
    int centre_;
    std::int64_t interval_;
};

} // namespace protocol::eight_d
