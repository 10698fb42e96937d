#include "arena/match/cpu_timer.hpp"

#include <algorithm>

namespace arena {

void CpuTimer::start(Duration now, Duration allowed, Duration sleep_allowed) {
    allowed_ = allowed;
    sleep_left_ = sleep_allowed;
    last_look_ = now;
}

bool CpuTimer::overspent() {
    measure();
    return measured_ - taken_ > allowed_;
}

bool CpuTimer::expired(Duration now) {
    // The state at a look stands for all the time since the last one.
    const Duration waited = now - std::exchange(last_look_, now);
    if (!child_->is_runnable()) sleep_left_ -= waited;
    return overspent() || sleep_left_ <= Duration();
}

Duration CpuTimer::next_look() const {
    constexpr Duration shortest_gap = std::chrono::milliseconds(2);
    constexpr Duration longest_gap = std::chrono::milliseconds(50);
    return last_look_ + std::clamp(std::min(allowed_ - (measured_ - taken_), sleep_left_), shortest_gap, longest_gap);
}

} // namespace arena
