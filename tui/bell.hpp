#pragma once

#include <poll.h>

namespace tui {

/// Wakes a thread that sleeps in `poll`.
class Bell {
public:
    Bell();
    Bell(const Bell&) = delete;
    Bell& operator=(const Bell&) = delete;
    ~Bell();

    /// Safe in a signal handler.
    void ring() const;
    /// Whether it has rung since the last call.
    bool heard() const;
    pollfd watch() const { return {descriptor_, POLLIN}; }

private:
    int descriptor_;
};

} // namespace tui
