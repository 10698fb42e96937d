#pragma once

#include "support/descriptor.hpp"

#include <sys/types.h>

#include <atomic>
#include <memory>

namespace arena {

/// A small process that kills the bots' groups if the arena dies with no chance to. The two share a table of groups,
/// and the cleanup process wakes when the pipe between them closes. Make one, before any thread.
class CleanupProcess {
public:
    struct Vacate {
        void operator()(std::atomic<pid_t>* slot) const { *slot = 0; }
    };
    /// A place in the table, for the id of one process group.
    using Slot = std::unique_ptr<std::atomic<pid_t>, Vacate>;

    CleanupProcess();
    CleanupProcess(const CleanupProcess&) = delete;
    CleanupProcess& operator=(const CleanupProcess&) = delete;
    ~CleanupProcess();

    /// Empty where there is no cleanup process.
    static Slot reserve();

private:
    support::Descriptor lifeline_;
    pid_t pid_ = 0;
};

} // namespace arena
