#pragma once

#include "tui/dashboard.hpp"
#include "tui/screen.hpp"
#include "tui/terminal_signals.hpp"

#include <mutex>
#include <thread>

namespace tui {

/// A dashboard on the terminal, with a thread of its own. Only the destructor ever waits for the terminal.
class Display {
public:
    using Clock = std::chrono::steady_clock;
    /// At most 30 frames a second.
    static constexpr std::chrono::milliseconds frame_interval{34};

    /// `stop_descriptor` becomes readable when the program has to end at once.
    Display(Dashboard dashboard, int stop_descriptor);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Takes the place of any frame that is not yet drawn.
    void show(std::shared_ptr<const Frame> frame);
    /// Throws what the display's thread has thrown.
    Controls controls() const;
    /// Sleeps until then, or until the controls change or the program has to end. It may return early.
    void wait(std::optional<Clock::time_point> deadline = {}) const;

private:
    void run();
    void draw();
    void read_keys();
    void publish_controls();

    int stop_descriptor_;
    Bell frame_bell_;
    Bell controls_bell_;
    Bell exit_bell_;
    Bell exited_bell_;

    // The thread's own.
    Dashboard dashboard_;
    TerminalSignals signals_;
    Screen screen_;

    mutable std::mutex mutex_;
    std::shared_ptr<const Frame> next_frame_;
    Controls controls_;
    std::exception_ptr failure_;

    std::thread thread_;
};

} // namespace tui
