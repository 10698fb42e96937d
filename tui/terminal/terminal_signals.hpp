#pragma once

#include "tui/terminal/wakeup.hpp"

#include <csignal>

namespace tui {

/// Wakes its `wakeup` on SIGWINCH, SIGCONT and SIGTSTP, for as long as it lives. There is at most one.
/// Make it before the Screen: ncurses's own handlers would draw from whichever thread they interrupt.
class TerminalSignals {
public:
    TerminalSignals();
    TerminalSignals(const TerminalSignals&) = delete;
    TerminalSignals& operator=(const TerminalSignals&) = delete;
    ~TerminalSignals();

    /// Rings for each of them. The screen then needs painting afresh.
    const Wakeup& wakeup() const;
    /// Whether Ctrl-Z was pressed since the last call.
    bool suspension_asked() const;
    /// Stops the process, and returns when it is continued.
    void suspend() const;

private:
    bool may_suspend_;
};

} // namespace tui
