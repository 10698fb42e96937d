#include "arena/process/cleanup_process.hpp"

#include "arena/process/orphans.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <span>
#include <stdexcept>

namespace arena {
namespace {

constexpr std::size_t max_groups = 65536;
constexpr pid_t reserved = -1;

std::span<std::atomic<pid_t>> groups;

[[noreturn]] void kill_groups_when_closed(int pipe_from_arena) {
    // Out of the arena's group and under another name, it survives what is aimed at the arena.
    setsid();
    prctl(PR_SET_NAME, "bot-cleanup");
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    dup2(pipe_from_arena, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);

    char never_sent = 0;
    while (read(STDIN_FILENO, &never_sent, 1) < 0 && errno == EINTR) {
    }
    for (const pid_t group : groups)
        if (group > 1) kill(-group, SIGKILL);
    _exit(0);
}

} // namespace

CleanupProcess::CleanupProcess() {
    void* const shared =
        mmap(nullptr, max_groups * sizeof(pid_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) support::throw_errno("cannot share memory with the cleanup process");
    groups = {static_cast<std::atomic<pid_t>*>(shared), max_groups};
    support::Pipe pipe;
    pid_ = fork();
    if (pid_ < 0) support::throw_errno("cannot start the cleanup process");
    if (pid_ == 0) kill_groups_when_closed(pipe.read_end.get());
    pipe_to_cleanup_ = std::move(pipe.write_end);
    adopt_orphans();
}

CleanupProcess::~CleanupProcess() {
    pipe_to_cleanup_ = {};
    waitpid(pid_, nullptr, 0);
    munmap(groups.data(), groups.size_bytes());
    groups = {};
}

CleanupProcess::Slot CleanupProcess::reserve() {
    if (groups.empty()) return {};
    for (std::atomic<pid_t>& slot : groups)
        if (pid_t vacant = 0; slot == 0 && slot.compare_exchange_strong(vacant, reserved)) return Slot(&slot);
    throw std::runtime_error("cannot run more than 65536 bots at once");
}

bool CleanupProcess::belongs_to_no_child(pid_t group) {
    return !groups.empty() && std::ranges::none_of(groups, [&](pid_t listed) { return std::abs(listed) == group; });
}

} // namespace arena
