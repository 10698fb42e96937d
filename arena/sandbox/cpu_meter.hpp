#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>

namespace arena {

/// Follows the processor time of all that runs below one resource monitor, from outside, and leaves out the monitor's.
class CpuMeter {
public:
    /// So far. It never goes down.
    std::chrono::nanoseconds read(pid_t monitor);

private:
    std::map<pid_t, std::chrono::nanoseconds> living_; ///< As last seen.
    std::chrono::nanoseconds ended_{};
    std::chrono::nanoseconds total_{};
};

} // namespace arena
