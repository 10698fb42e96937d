#include "arena/sandbox/cpu_meter.hpp"

#include "arena/sandbox/proc_files.hpp"

#include <algorithm>

namespace arena {

std::chrono::nanoseconds CpuMeter::read(pid_t monitor) {
    // Parents are read before their children, so a process that is reaped meanwhile cannot count twice.
    std::chrono::nanoseconds reaped = proc::cpu_time_reaped_by(monitor);
    for (const pid_t pid : proc::descendants_of(monitor)) {
        reaped += proc::cpu_time_reaped_by(pid);
        living_.try_emplace(pid);
    }
    std::chrono::nanoseconds alive{};
    for (auto process = living_.begin(); process != living_.end();) {
        auto& [pid, time] = *process;
        if (const auto now = proc::cpu_time_of(pid); now && *now >= time) {
            alive += time = *now;
            ++process;
        } else {
            ended_ += time;
            process = living_.erase(process);
        }
    }
    // Both fall short: `reaped` is rounded and lacks children that nobody waited for, and `ended_` lacks what each
    // did after it was last seen.
    ended_ = std::max(ended_, reaped);
    return total_ = std::max(total_, alive + ended_);
}

} // namespace arena
