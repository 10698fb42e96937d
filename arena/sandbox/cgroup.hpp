#pragma once

#include "arena/sandbox/resource_monitor.hpp"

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
    std::filesystem::path door() const { return folder_ / "cgroup.procs"; }
    bool ran_out_of_memory() const;

private:
    std::filesystem::path folder_;
};

/// The arena's cgroup (version 2), divided among its bots. Make one before any child.
class CgroupTree {
public:
    /// Nothing unless the arena is alone in a cgroup that it may write, with the memory and pids controllers.
    static std::unique_ptr<CgroupTree> claim();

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
