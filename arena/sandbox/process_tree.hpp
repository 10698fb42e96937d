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
    /// Those of the last count.
    const std::vector<pid_t>& members() const { return members_; }
    static void kill_all();

private:
    std::vector<pid_t> members_;
};

} // namespace arena
