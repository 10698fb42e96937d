#include "arena/sandbox/process_tree.hpp"

#include "support/text.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t bytes_in_kb = 1024;

/// Empty if the process has gone.
std::string text_of(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return std::move(text).str();
}

std::string status_of(pid_t pid) { return text_of(fmt::format("/proc/{}/status", pid)); }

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
    std::error_code gone;
    for (fs::directory_iterator thread(fmt::format("/proc/{}/task", pid), gone);
         kilobytes == 0 && thread != fs::end(thread); thread.increment(gone))
        kilobytes = kilobytes_in(text_of(thread->path() / "status"));
    return kilobytes * bytes_in_kb;
}

} // namespace

void ProcessTree::find_members() {
    std::multimap<pid_t, pid_t> children;
    std::vector<pid_t> unrelated;
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
        const std::optional<pid_t> pid = support::parse_number<pid_t>(entry.path().filename().native());
        if (!pid) continue;
        if (std::ranges::binary_search(unrelated_, *pid))
            unrelated.push_back(*pid);
        else
            children.emplace(field(status_of(*pid), "PPid"), *pid);
    }
    members_ = {getpid()};
    for (std::size_t next = 0; next < members_.size(); ++next)
        while (const auto child = children.extract(members_[next])) members_.push_back(child.mapped());
    members_.erase(members_.begin());

    // A process whose parent has just exited may be a descendant that is about to be adopted. So a process is
    // remembered as unrelated only if its parent is known to be.
    std::ranges::sort(unrelated);
    unrelated_ = unrelated;
    for (const auto& [parent, pid] : children)
        if (parent == 0 || std::ranges::binary_search(unrelated, parent)) unrelated_.push_back(pid);
    std::ranges::sort(unrelated_);
}

ProcessTree::Count ProcessTree::count() {
    find_members();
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
        const std::string shares = text_of(fmt::format("/proc/{}/smaps_rollup", pid));
        bytes += shares.empty() ? memory_of(pid, status_of(pid))
                                : (field(shares, "Pss_Anon") + field(shares, "Pss_Shmem") + field(shares, "SwapPss")) *
                                      bytes_in_kb;
    }
    return bytes;
}

void ProcessTree::kill_all() {
    unrelated_.clear();
    find_members();
    for (const pid_t pid : members_) kill(pid, SIGKILL);
}

} // namespace arena
