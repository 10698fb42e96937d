#pragma once

#include <algorithm>
#include <chrono>

namespace arena {

/// A clock that stands still while the arena is stopped or starved, so that a bot is never charged for that time.
class AwakeClock {
public:
    /// `slept` is the longest that the arena meant to sleep since the last reading.
    std::chrono::nanoseconds now(std::chrono::nanoseconds slept = {}) {
        const auto real = std::chrono::steady_clock::now();
        awake_ += std::min<std::chrono::nanoseconds>(real - last_reading_, slept + longest_normal_gap);
        last_reading_ = real;
        return awake_;
    }

private:
    /// Any more between two readings, beyond the planned sleep, means that the arena was not running.
    static constexpr std::chrono::milliseconds longest_normal_gap{20};

    std::chrono::steady_clock::time_point last_reading_ = std::chrono::steady_clock::now();
    std::chrono::nanoseconds awake_{};
};

} // namespace arena
