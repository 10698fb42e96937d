#pragma once

#include <chrono>

namespace support {

/// Repeats a chore as often as it can be afforded: so that it takes at most one part in so many of the time.
class TimeShare {
public:
    explicit TimeShare(int parts) : parts_(parts) {}

    template <typename Chore>
    void run_if_due(Chore chore) {
        const Clock::time_point start = Clock::now();
        if (start < due_) return;
        chore();
        due_ = start + parts_ * (Clock::now() - start);
    }

private:
    using Clock = std::chrono::steady_clock;

    int parts_;
    Clock::time_point due_;
};

} // namespace support
