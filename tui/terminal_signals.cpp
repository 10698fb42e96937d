#include "tui/terminal_signals.hpp"

#include <atomic>
#include <cerrno>

namespace tui {
namespace {

std::atomic<bool> suspension{false};

/// Never destroyed before the process ends, so a handler that is still running on another thread is safe.
const Bell& signal_bell() {
    static const Bell bell;
    return bell;
}

void note_signal(int signal) {
    const int saved_errno = errno;
    if (signal == SIGTSTP) suspension = true;
    signal_bell().ring();
    errno = saved_errno;
}

} // namespace

TerminalSignals::TerminalSignals() : may_suspend_(std::signal(SIGTSTP, SIG_IGN) != SIG_IGN) {
    signal_bell();
    std::signal(SIGWINCH, note_signal);
    std::signal(SIGCONT, note_signal);
    if (may_suspend_) std::signal(SIGTSTP, note_signal);
}

TerminalSignals::~TerminalSignals() {
    std::signal(SIGWINCH, SIG_DFL);
    std::signal(SIGCONT, SIG_DFL);
    if (may_suspend_) std::signal(SIGTSTP, SIG_DFL);
}

const Bell& TerminalSignals::bell() const { return signal_bell(); }

bool TerminalSignals::suspension_asked() const { return suspension.exchange(false); }

void TerminalSignals::suspend() const {
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    std::signal(SIGTSTP, note_signal);
}

} // namespace tui
