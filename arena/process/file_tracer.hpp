// Finds out which files a program uses, through the kernel's seccomp notifications. Unlike ptrace, these leave the
// program free to run under a debugger or a sanitizer, and unlike a preloaded library they see static programs too.
// A filter is slow to install and is handed down to children, so one thread takes it on and starts all the programs.
// A second thread answers their calls.

#pragma once

#include "arena/process/file_observer.hpp"
#include "support/descriptor.hpp"

#include <sys/types.h>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace arena {

class FileTracer {
public:
    /// A program that is traced for as long as this lives.
    struct Subject {
        Observers observers;
        std::atomic<pid_t> pid = 0; ///< The child sets it before its exec.
    };

    /// Each thread has its own, so that matches do not wait for each other. Null if this machine cannot trace.
    static std::shared_ptr<FileTracer> of_this_thread(FileObserver::Interest interest);
    static bool is_available();

    explicit FileTracer(FileObserver::Interest interest);
    FileTracer(const FileTracer&) = delete;
    FileTracer& operator=(const FileTracer&) = delete;
    ~FileTracer();

    /// Calls `start` on the thread whose children are traced, and waits for it.
    void start(const std::shared_ptr<Subject>& subject, const std::function<void()>& start);
    /// For a process that descends from one that was started so.
    void add(const std::shared_ptr<Subject>& subject);
    void leave_unobserved(Subject& subject, const std::set<std::filesystem::path>& scripts);
    /// Once it has ended. Its observers are told nothing more.
    void forget(const Subject& subject);

private:
    struct Owner {
        const Subject* subject = nullptr;
        FileObserver* observer = nullptr;
    };

    void start_programs(FileObserver::Interest interest);
    void answer_calls();
    void tell(pid_t thread, const FileUse& use);
    Owner owner_of(pid_t thread);

    std::mutex start_mutex_;
    std::condition_variable start_changed_;
    const std::function<void()>* to_start_ = nullptr;
    bool has_tried_filter_ = false;
    bool is_ending_ = false;

    std::mutex subjects_mutex_;
    std::list<std::shared_ptr<Subject>> subjects_;
    std::map<pid_t, Owner> owners_;

    support::Descriptor calls_;
    support::Descriptor end_;
    std::thread starter_;
    std::thread listener_;
};

} // namespace arena
