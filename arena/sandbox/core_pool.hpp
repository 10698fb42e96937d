#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace arena {

/// Shares cores out among the matches of one command, for --cores. Any thread may use it.
class CorePool {
public:
    /// The cores of one match. They go back to the pool with it.
    class Lease {
    public:
        /// Waits until there are enough. `check_stop` throws to give up. Throws BadInput if there never will be.
        Lease(CorePool& pool, int players, int cores_each, const std::function<void()>& check_stop);
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease();

        std::vector<int> cores_of(std::size_t player) const;

    private:
        CorePool* pool_;
        int cores_each_;
        std::vector<int> cores_;
    };

    /// By the kernel's numbers.
    explicit CorePool(std::vector<int> cores) : size_(static_cast<int>(cores.size())), free_(std::move(cores)) {}

private:
    int size_;
    std::mutex mutex_;
    std::condition_variable returned_;
    std::vector<int> free_;
};

/// The numbers of as many cores as `usable_cores` counts.
std::vector<int> usable_core_numbers();
/// How many such matches so many cores hold at once. Throws BadInput if it is none.
int matches_on_cores(int cores, int players, int cores_each);

} // namespace arena
