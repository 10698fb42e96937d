#pragma once

#include "arena/process/launch.hpp"

#include <sys/types.h>

#include <chrono>
#include <vector>

namespace arena {

/// One run of a program under a supervisor: a parent process that holds it to its caps, and reports how it ended.
class Supervision {
public:
    struct Ending {
        int wait_status = 0; ///< Of the program.
        std::chrono::microseconds cpu_time{};
    };

    virtual ~Supervision() = default;

    /// Starts the supervisor, which starts the program.
    virtual const Launch& launch() const = 0;
    /// What the supervisor has open as 0, 1, 2 and so on, given the program's standard streams.
    virtual std::vector<int> descriptors(int input, int output, int error) const = 0;
    /// Asks the supervisor to end the program and all that it started.
    virtual int finish_signal() const = 0;
    /// Once the supervisor has exited.
    virtual Ending ending() const = 0;
    /// The cap for which the program was stopped, as in "used more than 64 MB of memory", or empty.
    virtual std::string breach() const = 0;
    /// A line for the user, if the confinement may be why the program failed with this on its standard error.
    virtual std::string advice(std::string_view errors) const = 0;

    // While it runs, given the process that `launch` started. These cover all of the program's processes and threads.
    virtual std::chrono::nanoseconds cpu_time_so_far(pid_t supervisor) = 0;
    /// Whether any is on a core, or waits for one.
    virtual bool is_runnable(pid_t supervisor) const = 0;
};

} // namespace arena
