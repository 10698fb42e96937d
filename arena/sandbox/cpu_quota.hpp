#pragma once

#include <filesystem>
#include <optional>

namespace arena {

/// The tightest quota on this process's cgroup and those above it, of version 1 or 2, in whole processors.
std::optional<int> cpu_quota(const std::filesystem::path& mount_point = "/sys/fs/cgroup",
                             const std::filesystem::path& memberships = "/proc/self/cgroup");

/// The processors that this process may use, by its affinity, that quota and SLURM_CPUS_PER_TASK.
int usable_cores();

} // namespace arena
