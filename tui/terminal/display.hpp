// The real terminal. Make a `Display` of a `Page`, change the page only through `post`, and read what the user asked
// for from `controls`. The destructor gives the terminal back. `Screen` is the only class that uses ncurses.

#pragma once

#include "tui/pages/page.hpp"
#include "tui/terminal/screen.hpp"
#include "tui/terminal/terminal_signals.hpp"

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tui {

/// A page on the terminal, with a thread of its own. Only the destructor ever waits for the terminal.
class Display {
public:
    using Clock = std::chrono::steady_clock;
    /// At most 30 redraws a second.
    static constexpr std::chrono::milliseconds redraw_interval{34};

    /// `stop_descriptor` becomes readable when the program has to end at once.
    /// The page belongs to the display's thread for as long as the display lives.
    Display(Page& page, int stop_descriptor);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Has the display's thread change the page. It takes the place of any change that is not yet made.
    void post(std::function<void()> change);
    /// Likewise, but neither this change nor one that was posted before it gives way to a later one.
    void send(std::function<void()> change);
    /// Throws what the display's thread has thrown.
    Controls controls() const;
    /// Sleeps until then, or until the controls change or the program has to end. It may return early.
    void wait(std::optional<Clock::time_point> deadline = {}) const;

private:
    void run();
    void change_page();
    void draw();
    void read_keys();
    void publish_controls();

    int stop_descriptor_;
    Wakeup change_wakeup_;
    Wakeup controls_wakeup_;
    Wakeup exit_wakeup_;
    Wakeup exited_wakeup_;

    // The thread's own.
    Page* page_;
    TerminalSignals signals_;
    Screen screen_;
    bool is_pasting_ = false;

    mutable std::mutex mutex_;
    std::vector<std::function<void()>> sent_changes_;
    std::function<void()> next_change_;
    Controls controls_;
    std::exception_ptr failure_;

    std::thread thread_;
};

} // namespace tui
