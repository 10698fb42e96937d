#include "arena/sandbox/cpu_quota.hpp"

#include "arena/sandbox/cgroup.hpp"
#include "support/text.hpp"

#include <sched.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// Version 2 writes "max" for none, and version 1 writes -1.
std::optional<int> quota_of(const fs::path& cgroup) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(cgroup / "cpu.max") >> quota >> period)) {
        std::ifstream(cgroup / "cpu.cfs_quota_us") >> quota;
        std::ifstream(cgroup / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(quota / period, 1, CPU_SETSIZE));
}

} // namespace

std::optional<int> cpu_quota(const fs::path& mount_point, const fs::path& memberships) {
    std::optional<int> tightest;
    for (const auto& [version, path] : cpu_memberships(memberships)) {
        // A container may have its own cgroup mounted as the root, under a path that is still the host's.
        fs::path cgroup = version == 2 ? mount_point : mount_point / "cpu";
        for (const fs::path& name : path) {
            cgroup /= name.relative_path();
            if (const std::optional<int> quota = quota_of(cgroup))
                tightest = std::min(*quota, tightest.value_or(*quota));
        }
    }
    return tightest;
}

int usable_cores() {
    cpu_set_t allowed;
    int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
    const char* const slurm = std::getenv("SLURM_CPUS_PER_TASK");
    for (const std::optional<int> limit : {cpu_quota(), support::parse_number<int>(slurm != nullptr ? slurm : "")})
        if (limit && *limit > 0) cores = std::min(cores, *limit);
    return cores;
}

} // namespace arena
