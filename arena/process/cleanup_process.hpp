#pragma once

#include "support/descriptor.hpp"

#include <sys/types.h>

#include <atomic>
#include <memory>

namespace arena {

/// A small process that kills the bots' groups if the arena dies with no chance to. The two share a table of groups,
/// and the cleanup process wakes when the pipe between them closes. Make one, before any thread.
/// It also makes the arena adopt the orphans of its bots.
class CleanupProcess {
public:
    struct Release {
        void operator()(std::atomic<pid_t>* slot) const { *slot = 0; }
    };
    /// A place in the table, for the id of one process group. The id is negated once the group has been killed.
    using Slot = std::unique_ptr<std::atomic<pid_t>, Release>;

    CleanupProcess();
    CleanupProcess(const CleanupProcess&) = delete;
    CleanupProcess& operator=(const CleanupProcess&) = delete;
    ~CleanupProcess();

    /// Empty where there is no cleanup process.
    static Slot reserve();
    /// Whether there is a table, and this group is not in it.
    static bool belongs_to_no_child(pid_t group);

private:
    support::Descriptor pipe_to_cleanup_;
    pid_t pid_ = 0;
};

} // namespace arena
