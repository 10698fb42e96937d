#include "arena/sandbox/fair_shares.hpp"

#include "arena/sandbox/cgroup.hpp"

#include <algorithm>
#include <fstream>

namespace arena {

/// The feature acts only at the root of the `cpu` controller. A container's root is not that one, as its files tell.
bool sessions_share_equally(const std::filesystem::path& root) {
    namespace fs = std::filesystem;
    if (std::ifstream(root / "proc/sys/kernel/sched_autogroup_enabled").get() != '1') return false;
    const fs::path cgroups = root / "sys/fs/cgroup";
    const std::vector<CpuMembership> memberships = cpu_memberships(root / "proc/self/cgroup");
    if (const auto old = std::ranges::find(memberships, 1, &CpuMembership::version); old != memberships.end())
        return old->path == "/" && fs::exists(cgroups / "cpu/release_agent");
    if (memberships.empty() || !fs::exists(cgroups / "cgroup.controllers") || fs::exists(cgroups / "cgroup.type"))
        return false;
    return memberships[0].path == "/" || !lists_cpu(cgroups / "cgroup.subtree_control");
}

std::vector<int> part_of_cores(const std::vector<int>& cores, Lane lane, int player, int players) {
    const auto size = std::ssize(cores);
    const auto lanes = std::clamp<std::ptrdiff_t>(size / players, 1, lane.count);
    const auto parts = lanes * players;
    const auto part = lane.number % lanes * players + player;
    const auto first = part * size / parts;
    return {cores.begin() + first, cores.begin() + std::max(first + 1, (part + 1) * size / parts)};
}

} // namespace arena
