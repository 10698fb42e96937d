#include "arena/sandbox/process_tree.hpp"

#include "arena/sandbox/proc_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>

namespace arena {
namespace {

constexpr std::int64_t bytes_in_kb = 1024;

std::string status_of(pid_t pid) { return proc::text_of(pid, "status"); }

std::int64_t field(const std::string& text, std::string_view name) {
    const std::size_t at = text.find(fmt::format("\n{}:", name));
    return at == std::string::npos ? 0 : std::strtoll(&text[at + name.size() + 2], nullptr, 10);
}

std::int64_t kilobytes_in(const std::string& status) {
    return field(status, "RssAnon") + field(status, "RssShmem") + field(status, "VmSwap") + field(status, "VmPTE");
}

std::int64_t memory_of(pid_t pid, const std::string& status) {
    std::int64_t kilobytes = kilobytes_in(status);
    if (kilobytes > 0) return kilobytes * bytes_in_kb;
    // Once the first thread has ended, only the others show the memory.
    for (const pid_t thread : proc::threads_of(pid))
        if (kilobytes == 0) kilobytes = kilobytes_in(proc::text_of(pid, fmt::format("task/{}/status", thread)));
    return kilobytes * bytes_in_kb;
}

} // namespace

ProcessTree::Count ProcessTree::count() {
    members_ = proc::descendants_of(getpid());
    Count total{.processes = std::ssize(members_)};
    for (const pid_t pid : members_) {
        const std::string status = status_of(pid);
        total.threads += field(status, "Threads");
        total.memory_bytes += memory_of(pid, status);
    }
    return total;
}

std::int64_t ProcessTree::memory_counting_shares() const {
    std::int64_t bytes = 0;
    for (const pid_t pid : members_) {
        const std::string shares = proc::text_of(pid, "smaps_rollup");
        bytes += shares.empty() ? memory_of(pid, status_of(pid))
                                : (field(shares, "Pss_Anon") + field(shares, "Pss_Shmem") + field(shares, "SwapPss")) *
                                      bytes_in_kb;
    }
    return bytes;
}

void ProcessTree::kill_all() {
    for (const pid_t pid : proc::descendants_of(getpid())) kill(pid, SIGKILL);
}

} // namespace arena
