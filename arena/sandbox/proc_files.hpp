#pragma once

#include <sys/types.h>

#include <chrono>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

/// What the kernel tells of other processes. Any of them may end at any time, and then has nothing to tell.
namespace arena::proc {

/// The file `name` in the process's folder of /proc.
std::string text_of(pid_t pid, std::string_view name);
std::vector<pid_t> threads_of(pid_t pid);
std::vector<pid_t> children_of(pid_t pid);
/// Parents come before their children. The cost does not depend on what else runs.
std::vector<pid_t> descendants_of(pid_t pid);

std::optional<clockid_t> cpu_clock_of(pid_t pid);
/// Of all its threads, past and present. For one that is on a core, it may be a tick of the kernel behind.
std::optional<std::chrono::nanoseconds> cpu_time_of(pid_t pid);
/// Of the children that it has waited for. It is rounded down, by less than 20 ms.
std::chrono::nanoseconds cpu_time_reaped_by(pid_t pid);
/// Whether a thread of it is on a core, or waits for one.
bool is_runnable(pid_t pid);

} // namespace arena::proc
