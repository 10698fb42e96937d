#pragma once

#include "arena/sandbox/caps.hpp"

#include <atomic>
#include <filesystem>
#include <memory>

namespace arena {

/// One program's cgroup: the kernel's own limits, set a little above the caps that the resource monitor keeps.
class Cgroup {
public:
    Cgroup(std::filesystem::path folder, const Caps& caps);
    Cgroup(const Cgroup&) = delete;
    Cgroup& operator=(const Cgroup&) = delete;
    ~Cgroup();

    /// A process joins by writing 0 here.
    std::filesystem::path procs_file() const { return folder_ / "cgroup.procs"; }
    bool ran_out_of_memory() const;

private:
    std::filesystem::path folder_;
};

/// The folder of this process's cgroup of version 2, or an empty path.
std::filesystem::path own_cgroup(const std::filesystem::path& mount_point = "/sys/fs/cgroup",
                                 const std::filesystem::path& memberships = "/proc/self/cgroup");

/// The arena's cgroup (version 2), divided among its bots. Make one before any child.
class CgroupTree {
public:
    /// Nothing unless the arena is alone in the cgroup `root` and may write it, with the memory and pids controllers.
    static std::unique_ptr<CgroupTree> claim(const std::filesystem::path& root);

    explicit CgroupTree(std::filesystem::path root) : root_(std::move(root)) {}
    CgroupTree(const CgroupTree&) = delete;
    CgroupTree& operator=(const CgroupTree&) = delete;
    /// Leaves the cgroup as it was found.
    ~CgroupTree();

    std::unique_ptr<Cgroup> add(const Caps& caps);

private:
    std::filesystem::path root_;
    std::atomic<std::uint64_t> added_ = 0;
};

} // namespace arena
