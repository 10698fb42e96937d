#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace arena {

/// Counts what the descendants of this process hold, from /proc. This process must be a subreaper.
class ProcessTree {
public:
    struct Count {
        std::int64_t processes = 0;
        std::int64_t threads = 0;
        /// What has been touched and is backed by no file. A page that two processes share counts twice.
        std::int64_t memory_bytes = 0;
    };

    Count count();
    /// For the processes of the last count, with each shared page counted once. It is slow.
    std::int64_t memory_counting_shares() const;
    void kill_all();

private:
    void find_members();

    std::vector<pid_t> members_;
    std::vector<pid_t> unrelated_; ///< Sorted. Remembered so that a busy machine is not read through at every count.
};

} // namespace arena
