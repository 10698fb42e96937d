#pragma once

#include <sys/types.h>

#include <chrono>
#include <csignal>
#include <map>
#include <memory>
#include <span>

namespace arena {

/// Decides when a resource monitor measures next. A program can only grow while it runs, so one that mostly waits is
/// measured when it has used some processor time, and otherwise rarely, for the sake of processes that are new.
class SampleTimer {
public:
    /// It comes when a sample is due before the time that `plan` gave. It must be blocked.
    static constexpr int signal = SIGALRM;

    /// After a sample that found these processes, so many bytes below their cap. Returns how long to wait at most.
    std::chrono::nanoseconds plan(std::span<const pid_t> processes, std::int64_t bytes_left);

private:
    /// A timer of the kernel's on the processor time of one process.
    class Alarm {
    public:
        Alarm(pid_t pid, std::chrono::nanoseconds after);
        Alarm(const Alarm&) = delete;
        Alarm& operator=(const Alarm&) = delete;
        ~Alarm();
        bool is_set() const { return set_; }

    private:
        timer_t timer_{};
        bool set_ = false;
    };

    std::map<pid_t, Alarm> alarms_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point last_sample_ = start_;
    std::chrono::nanoseconds last_cpu_time_{};
};

timespec to_timespec(std::chrono::nanoseconds time);

} // namespace arena
