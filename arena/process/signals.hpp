#pragma once

#include <exception>

namespace arena {

/// Unwinds the stack after a signal, so that destructors end the bots and restore the terminal.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM, SIGHUP and SIGQUIT only ask the arena to stop, unless they were ignored at the start.
/// SIGPIPE and SIGXFSZ become failed writes.
void catch_signals();
/// The signal that asked the arena to stop, or 0.
int stop_signal();
void throw_if_interrupted();
/// Becomes readable with the first such signal, and stays so. For threads that sleep in `poll`; never read it.
int stop_descriptor();
/// Dies of the signal that asked the arena to stop, so that a calling shell stops too.
[[noreturn]] void die_of_stop_signal();

} // namespace arena
