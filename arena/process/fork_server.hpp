// For a program that is slow to start, as Python is with a large package. One process of it starts and then does
// nothing but fork, and a `Child` whose `Launch` names these servers is such a fork.
//
// A server's standard input is a socket of packets. A request with three descriptors asks for a fork that has them as
// its streams, and leads a session. It holds, with a NUL between them, the folder, the number of arguments, those, and
// NAME=VALUE for each variable. The answer is the fork's id. A request that is only such an id asks the server to reap
// that fork, and the answer is its wait status and its microseconds of processor time.

#pragma once

#include "arena/process/child.hpp"

#include <optional>

namespace arena {

/// Any thread may use it.
class ForkServer {
public:
    struct Exit {
        int wait_status = 0;
        std::chrono::microseconds cpu_time{};
    };

    explicit ForkServer(const Launch& launch) : ForkServer(launch, socket_pair()) {}

    /// Nothing if the server has ended. The first call waits for it to start. Throws Interrupted.
    std::optional<pid_t> fork(const Launch& program, std::size_t first_argument, Child::Streams streams);
    /// For a fork that has exited. Nothing if the server has ended, which makes its forks the arena's children.
    std::optional<Exit> reap(pid_t pid);
    /// Ends it, and tells how it ended and what it wrote.
    std::string last_words();

    /// Its forks are traced by this, if it is not null.
    const std::shared_ptr<FileTracer> tracer;

private:
    using Sockets = std::pair<support::Descriptor, support::Descriptor>;

    static Sockets socket_pair();
    ForkServer(const Launch& launch, Sockets sockets);
    /// Empty if there is no answer.
    std::string ask(std::string request, std::span<const int> descriptors);

    std::mutex mutex_;
    support::Descriptor socket_;
    support::Descriptor log_;
    Child child_;
};

/// The servers of one program. Each thread gets its own, since each has its own tracer.
class ForkServers {
public:
    struct Fork {
        std::shared_ptr<ForkServer> server;
        pid_t pid = 0;
    };

    /// The last word of the server's command makes the program a server. Each server is traced with at least this
    /// interest, so that one can start all of a match's programs.
    ForkServers(Launch server, FileObserver::Interest interest) : server_(std::move(server)), interest_(interest) {}

    /// Whether this is their program, and has no supervisor, which must be its parent.
    bool can_start(const Launch& launch) const;
    Fork start(const Launch& launch, Child::Streams streams);

private:
    struct Entry {
        std::weak_ptr<const void> thread; ///< It expires with the thread.
        FileObserver::Interest interest;
        std::shared_ptr<ForkServer> server;
    };

    std::shared_ptr<ForkServer> server_for(FileObserver::Interest interest);

    Launch server_;
    FileObserver::Interest interest_;
    std::mutex mutex_;
    std::vector<Entry> entries_;
};

} // namespace arena
