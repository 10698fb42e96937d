#include "arena/sandbox/sample_timer.hpp"

#include "arena/sandbox/proc_files.hpp"

#include <algorithm>
#include <utility>

namespace arena {
namespace {

using std::chrono::nanoseconds;

constexpr nanoseconds shortest_interval = std::chrono::milliseconds(10);
/// A sample runs on cold caches and takes about 0.2 ms, so this keeps 64 monitors below 2% of a core.
constexpr nanoseconds longest_interval = std::chrono::seconds(1);
/// About as fast as one thread can touch fresh memory.
constexpr std::int64_t bytes_per_nanosecond = 4;
/// A program is busy if it has used a tenth of a core since the last sample.
constexpr int busy_share = 10;

} // namespace

timespec to_timespec(nanoseconds time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
    return {seconds.count(), (time - seconds).count()};
}

SampleTimer::Alarm::Alarm(pid_t pid, nanoseconds after) {
    const std::optional<clockid_t> clock = proc::cpu_clock_of(pid);
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = signal;
    set_ = clock && timer_create(*clock, &event, &timer_) == 0;
    const itimerspec once{.it_value = to_timespec(after)};
    if (set_) timer_settime(timer_, 0, &once, nullptr);
}

SampleTimer::Alarm::~Alarm() {
    if (set_) timer_delete(timer_);
}

nanoseconds SampleTimer::plan(std::span<const pid_t> processes, std::int64_t bytes_left) {
    const auto now = std::chrono::steady_clock::now();
    nanoseconds cpu_time{};
    for (const pid_t pid : processes) cpu_time += proc::cpu_time_of(pid).value_or(nanoseconds());
    const bool busy =
        (cpu_time - std::exchange(last_cpu_time_, cpu_time)) * busy_share > now - std::exchange(last_sample_, now);
    // Most processes are started early on, so the waits begin short.
    const nanoseconds longest = std::clamp<nanoseconds>(now - start_, shortest_interval, longest_interval);
    const nanoseconds time_to_cap = std::max(nanoseconds(bytes_left / bytes_per_nanosecond), shortest_interval);
    const nanoseconds without_alarms = std::min(time_to_cap, longest);

    alarms_.clear();
    // With an alarm on it, a process sees its own processor time only in ticks, which a bot that thinks would notice.
    if (busy) return without_alarms;
    for (const pid_t pid : processes)
        if (!alarms_.try_emplace(pid, pid, time_to_cap / std::ssize(processes)).first->second.is_set())
            return without_alarms;
    return longest;
}

} // namespace arena
