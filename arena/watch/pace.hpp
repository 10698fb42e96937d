#pragma once

#include "tui/terminal/display.hpp"

namespace arena {

/// When a displayed match or replay plays its next turn, and when it is worth making another snapshot.
class Pace {
public:
    using Clock = tui::Display::Clock;

    /// At so many turns a second.
    Clock::time_point next_turn_due(double speed) const;
    /// Begins the turn that was `due`. A small delay is made up for, so that the pace is exact; a pause or a slow bot
    /// is not.
    void begin_turn(Clock::time_point due);

    /// Whether the present turn, which stays until the next is `due`, should be shown.
    bool wants_snapshot(Clock::time_point due, double speed) const;
    /// Call it once a snapshot is made. A world that is slow to copy gets fewer, so that they take little of the time.
    void note_snapshot(Clock::time_point began);
    void want_snapshot_at_once() { snapshot_began_ = {}; }

private:
    Clock::time_point turn_began_ = Clock::now();
    Clock::time_point snapshot_began_;
    Clock::duration snapshot_cost_{};
};

} // namespace arena
