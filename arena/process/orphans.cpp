#include "arena/process/orphans.hpp"

#include "arena/process/cleanup_process.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

namespace arena {
namespace {

using std::chrono::microseconds;

/// A child that has exited, or 0. It is left unreaped, since it may be another thread's to reap.
pid_t peek_at_exited(idtype_t kind, pid_t id) {
    siginfo_t exited{};
    waitid(kind, id, &exited, WEXITED | WNOHANG | WNOWAIT);
    return exited.si_pid;
}

} // namespace

microseconds cpu_time_in(const rusage& usage) {
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

microseconds reap_exited_orphans(pid_t group) {
    microseconds total{};
    while (true) {
        const pid_t pid = peek_at_exited(P_PGID, group);
        rusage usage{};
        if (pid == 0 || pid == group || wait4(pid, nullptr, WNOHANG, &usage) <= 0) return total;
        total += cpu_time_in(usage);
    }
}

microseconds reap_killed_group(pid_t group) {
    // A process that a debugger holds, or that hangs in the kernel, must not hang the arena.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    microseconds total{};
    while (true) {
        rusage usage{};
        const pid_t pid = wait4(-group, nullptr, WNOHANG, &usage);
        if (pid < 0 || (pid == 0 && std::chrono::steady_clock::now() > deadline)) return total;
        if (pid == 0) std::this_thread::sleep_for(microseconds(100));
        total += cpu_time_in(usage);
    }
}

void reap_escaped_orphans() {
    // Only the first exited child can be seen. If it belongs to a bot, a later call gets past it.
    while (true) {
        const pid_t pid = peek_at_exited(P_ALL, 0);
        if (pid == 0 || !CleanupProcess::belongs_to_no_child(getpgid(pid)) || waitpid(pid, nullptr, WNOHANG) <= 0)
            return;
    }
}

} // namespace arena
