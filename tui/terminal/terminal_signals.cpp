#include "tui/terminal/terminal_signals.hpp"

#include <atomic>
#include <cerrno>

namespace tui {
namespace {

std::atomic<bool> suspension{false};

/// Never destroyed before the process ends, so a handler that is still running on another thread is safe.
const Wakeup& signal_wakeup() {
    static const Wakeup wakeup;
    return wakeup;
}

void note_signal(int signal) {
    const int saved_errno = errno;
    if (signal == SIGTSTP) suspension = true;
    signal_wakeup().wake();
    errno = saved_errno;
}

} // namespace

TerminalSignals::TerminalSignals() : may_suspend_(std::signal(SIGTSTP, SIG_IGN) != SIG_IGN) {
    signal_wakeup();
    std::signal(SIGWINCH, note_signal);
    std::signal(SIGCONT, note_signal);
    if (may_suspend_) std::signal(SIGTSTP, note_signal);
}

TerminalSignals::~TerminalSignals() {
    std::signal(SIGWINCH, SIG_DFL);
    std::signal(SIGCONT, SIG_DFL);
    if (may_suspend_) std::signal(SIGTSTP, SIG_DFL);
}

const Wakeup& TerminalSignals::wakeup() const { return signal_wakeup(); }

bool TerminalSignals::suspension_asked() const { return suspension.exchange(false); }

void TerminalSignals::suspend() const {
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    std::signal(SIGTSTP, note_signal);
}

} // namespace tui
