#pragma once

#include "arena/process/cleanup_process.hpp"
#include "arena/process/file_tracer.hpp"
#include "arena/process/launch.hpp"

#include <chrono>

namespace arena {

class ForkServer;

/// A process in a group of its own, with three descriptors, default signals and no terminal.
/// The whole group is killed when this is destroyed.
class Child {
public:
    struct Streams {
        int input;
        int output;
        int error;
    };

    /// Throws if there is no process to be had. A program that cannot be run is a child that exits at once.
    Child(const Launch& program, Streams streams);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    pid_t pid() const { return pid_; }
    /// Readable once the process has exited. Closed by `end`.
    int exit_descriptor() const { return exit_descriptor_.get(); }
    /// A supervisor is asked to do it, since it reaches what has left the group.
    void kill_group() const;
    /// Asks the kernel.
    bool has_exited() const;
    /// Reaps what the process left behind and has exited since. Call it now and then while the process runs.
    void reap_orphans();
    /// In place of the `unobserved_scripts` that it was started with.
    void leave_unobserved(const std::set<std::filesystem::path>& scripts);
    /// Kills the group and reaps it.
    void end();

    /// The cap for which it was stopped, as in "used more than 64 MB of memory", or empty.
    std::string breach() const;
    bool supervised() const { return supervision_ != nullptr; }
    // These need a supervisor, which keeps all that the program starts below itself. See `Supervision`.
    std::chrono::nanoseconds cpu_time_so_far();
    bool is_runnable() const;

    // These hold after `end`.
    bool succeeded() const { return wait_status_ == 0 && breach().empty(); }
    /// Whether `end` came too late to kill it, as when only its sandbox was left.
    bool ended_by_itself() const;
    /// As a shell gives it.
    int exit_status() const;
    /// "exited with status 3"
    std::string fate() const;
    /// What its supervisor has to say of a failure with this on standard error, or nothing.
    std::string advice(std::string_view errors) const;
    /// With that of its descendants, but for orphans that left its process group.
    std::chrono::microseconds cpu_time() const { return cpu_time_; }

private:
    void spawn_program(const Launch& launch, Streams streams, std::size_t stack_bytes);
    void fork_from_server(const Launch& launch, Streams streams);
    void await_supervisor() const;
    bool reap(pid_t pid);

    std::unique_ptr<Supervision> supervision_;
    CleanupProcess::Slot slot_;
    std::shared_ptr<FileTracer::Subject> subject_;
    std::shared_ptr<FileTracer> tracer_;
    std::shared_ptr<ForkServer> parent_; ///< Null if the arena is.
    pid_t pid_ = 0;
    support::Descriptor exit_descriptor_;
    std::string start_error_;
    int wait_status_ = -1;
    std::chrono::microseconds cpu_time_{};
};

/// A child that is starting holds all the arena's descriptors for a moment, and a file that is open for writing cannot
/// be run. So call this between writing a program and starting it.
void wait_for_starting_children();

} // namespace arena
