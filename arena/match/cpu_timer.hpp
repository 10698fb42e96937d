#pragma once

#include "arena/match/exchange.hpp"
#include "arena/process/child.hpp"

namespace arena {

/// A seat's time limit under --clock cpu. Time is up when the program has used the processor time that it was allowed,
/// or has slept for too long. Waiting for a core counts as neither. Each `now` is a reading of the seat loop's clock.
class CpuTimer {
public:
    /// The child must be supervised.
    explicit CpuTimer(Child& child) : child_(&child) {}

    /// What the program has used since the last `take` counts against `allowed` too.
    void start(Duration now, Duration allowed, Duration sleep_allowed);
    void measure() { measured_ = std::max(measured_, child_->cpu_time_so_far()); }
    /// Measures the program, and tells whether it has used more than was allowed.
    bool overspent();
    /// For a program that is still awaited: whether its time is up, for either reason.
    bool expired(Duration now);
    /// When to ask `expired` next.
    Duration next_look() const;
    /// What was measured since the last call.
    Duration take() { return measured_ - std::exchange(taken_, measured_); }
    Duration measure_and_take() {
        measure();
        return take();
    }

private:
    Child* child_;
    Duration measured_{};
    Duration taken_{};
    Duration allowed_{};
    Duration sleep_left_{};
    Duration last_look_{};
};

} // namespace arena
