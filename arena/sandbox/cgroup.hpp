#pragma once

#include "arena/sandbox/caps.hpp"

#include <atomic>
#include <filesystem>
#include <memory>
#include <vector>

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

/// This process's place in a hierarchy that may have the `cpu` controller.
struct CpuMembership {
    int version = 2;
    std::filesystem::path path;
};
std::vector<CpuMembership> cpu_memberships(const std::filesystem::path& memberships);
/// Whether this file of version 2 names that controller.
bool lists_cpu(const std::filesystem::path& controllers);

/// The arena's cgroup (version 2), divided among its bots. Make one before any child.
class CgroupTree {
public:
    /// Nothing unless the arena is alone in the cgroup `root` and may write it, with the memory and pids controllers.
    static std::unique_ptr<CgroupTree> claim(const std::filesystem::path& root);

    explicit CgroupTree(std::filesystem::path root)
        : root_(std::move(root)), divides_cpu_(lists_cpu(root_ / "cgroup.controllers")) {}
    CgroupTree(const CgroupTree&) = delete;
    CgroupTree& operator=(const CgroupTree&) = delete;
    /// Leaves the cgroup as it was found.
    ~CgroupTree();

    std::unique_ptr<Cgroup> add(const Caps& caps);
    /// Whether each program, and the arena, gets an equal share of the processor.
    bool divides_cpu() const { return divides_cpu_; }

private:
    std::filesystem::path root_;
    bool divides_cpu_;
    std::atomic<std::uint64_t> added_ = 0;
};

} // namespace arena
