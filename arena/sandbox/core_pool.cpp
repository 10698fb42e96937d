#include "arena/sandbox/core_pool.hpp"

#include "arena/sandbox/cpu_quota.hpp"
#include "support/bad_input.hpp"

#include <sched.h>

namespace arena {

CorePool::Lease::Lease(CorePool& pool, int players, int cores_each, const std::function<void()>& check_stop)
    : pool_(&pool), cores_each_(cores_each) {
    if (cores_each == 0) return;
    matches_on_cores(pool.size_, players, cores_each);
    const int wanted = players * cores_each;
    std::unique_lock lock(pool.mutex_);
    while (
        !pool.returned_.wait_for(lock, std::chrono::milliseconds(50), [&] { return std::ssize(pool.free_) >= wanted; }))
        check_stop();
    cores_.assign(pool.free_.begin(), pool.free_.begin() + wanted);
    pool.free_.erase(pool.free_.begin(), pool.free_.begin() + wanted);
}

CorePool::Lease::~Lease() {
    const std::scoped_lock lock(pool_->mutex_);
    pool_->free_.insert(pool_->free_.end(), cores_.begin(), cores_.end());
    pool_->returned_.notify_all();
}

std::vector<int> CorePool::Lease::cores_of(std::size_t player) const {
    const auto first = cores_.begin() + static_cast<int>(player) * cores_each_;
    return {first, first + cores_each_};
}

std::vector<int> usable_core_numbers() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    const int count = usable_cores();
    std::vector<int> cores;
    for (int core = 0; core < CPU_SETSIZE && std::ssize(cores) < count; ++core)
        if (CPU_ISSET(core, &allowed)) cores.push_back(core);
    return cores;
}

int matches_on_cores(int cores, int players, int cores_each) {
    if (players * cores_each > cores)
        throw support::BadInput("--cores {} needs {} cores for a match of {} player{}, and the arena may use {}",
                                cores_each, players * cores_each, players, players == 1 ? "" : "s", cores);
    return cores / (players * cores_each);
}

} // namespace arena
