#pragma once

#include "bots/eight_d/parts/perception.hpp"
#include "bots/eight_d/parts/rules.hpp"

#include <bitset>

namespace bots::eight_d {

/// Works out where a bot is. For each axis it keeps the coordinates that agree with all the edges that the bot has
/// seen, the steps that it has taken, and the turns in which it did or did not burn.
class Locator {
public:
    explicit Locator(const Rules& rules);

    /// Call it first in every turn, with the bot's last command.
    void update(const Perception& seen, const wire::Command& last);
    std::optional<Cell> position() const;
    std::int64_t burn_damage() const { return wire::SafeZone::burn_damage(peak_health_); }
    /// While there is no position: the step that does most to find it, and to stay in the safe zone.
    std::optional<Direction> next_step(const Perception& seen) const;

private:
    using Coordinates = std::bitset<256>;

    Coordinates range(int low, int high) const;
    Coordinates safe(int axis, Turn turn) const;
    void note_burning(const Perception& seen);
    int lowest(int axis) const;
    int highest(int axis) const;

    const Rules* rules_;
    std::array<Coordinates, axis_count> possible_;
    std::optional<std::int64_t> health_out_of_reach_; ///< Last turn's, if no enemy was next to it then.
    std::int64_t peak_health_ = 0;
    bool burning_ = false;
};

} // namespace bots::eight_d
