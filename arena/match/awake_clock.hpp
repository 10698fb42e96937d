#pragma once

#include <algorithm>
#include <chrono>

namespace arena {

/// A clock that stands still while the arena is stopped or starved, so that a bot is never charged for that time.
class AwakeClock {
public:
    /// `slept` is the longest that the arena meant to sleep since it last looked.
    std::chrono::nanoseconds now(std::chrono::nanoseconds slept = {}) {
        const auto real = std::chrono::steady_clock::now();
        awake_ += std::min<std::chrono::nanoseconds>(real - last_look_, slept + longest_honest_gap);
        last_look_ = real;
        return awake_;
    }

private:
    static constexpr std::chrono::milliseconds longest_honest_gap{20};

    std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
    std::chrono::nanoseconds awake_{};
};

} // namespace arena
