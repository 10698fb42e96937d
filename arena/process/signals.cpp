#include "arena/process/signals.hpp"

#include "support/descriptor.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace arena {
namespace {

std::atomic<int> first_signal = 0;
int wake_descriptor = -1;

void note_signal(int number) {
    const int saved = errno;
    int none = 0;
    first_signal.compare_exchange_strong(none, number);
    eventfd_write(wake_descriptor, 1);
    errno = saved;
}

} // namespace

void catch_signals() {
    wake_descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    support::give_up_blocked_writes_after(wake_descriptor);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        struct sigaction action{};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) continue;
        action.sa_handler = note_signal;
        action.sa_flags = 0; // A blocked read, as of a file that is a pipe, must give way.
        sigaction(number, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL); // If it is ignored, exit statuses are lost.
}

int stop_signal() { return first_signal.load(std::memory_order_relaxed); }

void throw_if_interrupted() {
    if (stop_signal() != 0) throw Interrupted();
}

int stop_descriptor() { return wake_descriptor; }

void die_of_stop_signal() {
    const int number = stop_signal();
    if (number != SIGQUIT) { // That one would dump core.
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
    _exit(128 + number);
}

} // namespace arena
