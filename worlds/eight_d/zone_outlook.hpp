#pragma once

#include "worlds/eight_d/world.hpp"

namespace worlds::eight_d {

/// From the best to the worst. A `threatened` place is safe until the next closing.
enum class Safety : std::uint8_t { safe, threatened, burning };

/// The safe zone in one turn, and its next closing, as the terminal and the browser show them.
class ZoneOutlook {
public:
    /// The coordinates of one axis from `low` to `high`, both included.
    struct Range {
        int low = 0;
        int high = 0;

        bool holds(int coordinate) const { return coordinate >= low && coordinate <= high; }
        bool operator==(const Range&) const = default;
    };

    /// No closing follows the last turn of a match.
    ZoneOutlook(const SafeZone& zone, int side, Turn turn, bool is_last_turn);
    /// After the turn that was played last. Nothing under the original rules.
    static std::optional<ZoneOutlook> of(const World& world);

    int side() const { return side_; }
    Range safe(int axis) const { return safe_[axis]; }
    /// Once the next closing is in force.
    Range safe_next(int axis) const { return safe_next_[axis]; }
    Safety safety(int axis, int coordinate) const;
    Safety safety(Position cell) const;
    /// The steps to the nearest safe cell, with nothing in the way.
    int steps_outside(Position cell) const;

    /// The axis that closes next, if any does.
    std::optional<int> next_axis() const { return next_axis_; }
    /// Until then: from `interval` down to 1.
    Turn turns_left() const { return turns_left_; }
    Turn interval() const { return interval_; }
    /// Whether the next closing is near enough for a warning.
    bool is_imminent() const;

    /// "1", "1-3", or "any" for the whole side.
    std::string text_of(Range range) const;
    /// "IJ=1 KLMNOP=any"
    std::string safe_text() const;
    /// "K closes to 1 in 12 turns", or `briefly` "K=1 in 12". Empty if no closing follows.
    std::string closing_text(bool briefly = false) const;
    /// "safe", "burns after the next closing" or "burning, 2 steps outside"
    std::string safety_text(Position cell) const;

private:
    int side_;
    Turn interval_;
    Turn turns_left_ = 0;
    std::optional<int> next_axis_;
    std::array<Range, axis_count> safe_;
    std::array<Range, axis_count> safe_next_;
};

} // namespace worlds::eight_d
