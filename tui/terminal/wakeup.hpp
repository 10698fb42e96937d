#pragma once

#include <poll.h>

namespace tui {

/// Wakes a thread that sleeps in `poll`.
class Wakeup {
public:
    Wakeup();
    Wakeup(const Wakeup&) = delete;
    Wakeup& operator=(const Wakeup&) = delete;
    ~Wakeup();

    /// Safe in a signal handler.
    void wake() const;
    /// Whether it was woken since the last call.
    bool was_woken() const;
    pollfd watch() const { return {descriptor_, POLLIN}; }

private:
    int descriptor_;
};

} // namespace tui
