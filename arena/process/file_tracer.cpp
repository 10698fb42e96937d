#include "arena/process/file_tracer.hpp"

#include "arena/process/file_calls.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>

namespace arena {
namespace {

using Interest = FileObserver::Interest;

/// Linux 5.5 is the first that lets an intercepted call go on. Yama may forbid reading a child's memory.
bool kernel_allows_tracing() {
    utsname system{};
    uname(&system);
    int yama_scope = 0;
    std::ifstream("/proc/sys/kernel/yama/ptrace_scope") >> yama_scope;
    return strverscmp(system.release, "5.5") >= 0 && yama_scope < 2;
}

/// The process of a thread, or the parent of a process. Zero if it has ended.
pid_t next_above(pid_t thread) {
    std::ifstream status(fmt::format("/proc/{}/status", thread));
    for (std::string line; std::getline(status, line);) {
        if (!line.starts_with("Tgid:") && !line.starts_with("PPid:")) continue;
        if (const pid_t above = std::stoi(line.substr(5)); above != thread) return above;
    }
    return 0;
}

void block_signals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, nullptr);
}

} // namespace

Interest Observers::interest() const { return own ? own->interest() : Interest::nothing; }

std::shared_ptr<FileTracer> FileTracer::of_this_thread(Interest interest) {
    static const bool allowed = kernel_allows_tracing();
    thread_local std::shared_ptr<FileTracer> tracers[2];
    if (!allowed || interest == Interest::nothing) return nullptr;
    std::shared_ptr<FileTracer>& tracer = tracers[interest == Interest::opens ? 0 : 1];
    if (!tracer) tracer = std::make_shared<FileTracer>(interest);
    return tracer->calls_ ? tracer : nullptr;
}

bool FileTracer::is_available() {
    static const bool available = kernel_allows_tracing() && FileTracer(Interest::opens).calls_;
    return available;
}

FileTracer::FileTracer(Interest interest) : end_(eventfd(0, EFD_CLOEXEC)) {
    if (!end_) support::throw_errno("cannot trace a program's files");
    starter_ = std::thread([this, interest] { start_programs(interest); });
    std::unique_lock lock(start_mutex_);
    start_changed_.wait(lock, [this] { return has_tried_filter_; });
    if (calls_) listener_ = std::thread([this] { answer_calls(); });
}

FileTracer::~FileTracer() {
    {
        const std::scoped_lock lock(start_mutex_);
        is_ending_ = true;
    }
    start_changed_.notify_all();
    starter_.join();
    eventfd_write(end_.get(), 1);
    if (listener_.joinable()) listener_.join();
}

void FileTracer::start_programs(Interest interest) {
    block_signals();
    std::unique_lock lock(start_mutex_);
    calls_ = file_calls::intercept(interest);
    has_tried_filter_ = true;
    while (!is_ending_) {
        if (to_start_ != nullptr) (*std::exchange(to_start_, nullptr))();
        start_changed_.notify_all();
        start_changed_.wait(lock, [this] { return to_start_ != nullptr || is_ending_; });
    }
}

void FileTracer::add(const std::shared_ptr<Subject>& subject) {
    const std::scoped_lock lock(subjects_mutex_);
    subjects_.push_back(subject);
}

void FileTracer::start(const std::shared_ptr<Subject>& subject, const std::function<void()>& start) {
    add(subject);
    std::unique_lock lock(start_mutex_);
    to_start_ = &start;
    start_changed_.notify_all();
    start_changed_.wait(lock, [this] { return to_start_ == nullptr; });
}

void FileTracer::leave_unobserved(Subject& subject, const std::set<std::filesystem::path>& scripts) {
    const std::scoped_lock lock(subjects_mutex_);
    subject.observers.unobserved_scripts = scripts;
    // Over many matches, the ids of ended threads come round again.
    std::erase_if(owners_, [&](const auto& owner) { return owner.second.subject == &subject; });
}

void FileTracer::forget(const Subject& subject) {
    const std::scoped_lock lock(subjects_mutex_);
    std::erase_if(owners_, [&](const auto& owner) { return owner.second.subject == &subject; });
    std::erase_if(subjects_, [&](const auto& listed) { return listed.get() == &subject; });
}

void FileTracer::answer_calls() {
    block_signals();
    // Since Linux 6.6, this hands the core straight to the listener and back.
    constexpr unsigned long set_flags = SECCOMP_IOW(4, __u64);
    ioctl(calls_.get(), set_flags, 1UL);
    std::array<pollfd, 2> events{{{calls_.get(), POLLIN, 0}, {end_.get(), POLLIN, 0}}};
    while (events[1].revents == 0) {
        seccomp_notif call{};
        if (poll(events.data(), events.size(), -1) <= 0 || (events[0].revents & POLLIN) == 0 ||
            ioctl(calls_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
            continue;
        seccomp_notif_resp answer{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
        try {
            for (const FileUse& use : file_calls::uses_in(call)) tell(static_cast<pid_t>(call.pid), use);
        } catch (const std::exception&) {
            answer = {.id = call.id, .error = -EIO}; // A use that went unnoted must not happen.
        }
        ioctl(calls_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
    }
}

void FileTracer::tell(pid_t thread, const FileUse& use) {
    const std::string& path = use.path.native();
    if (path.starts_with("/proc/") || path.starts_with("/sys/")) return;
    const std::scoped_lock lock(subjects_mutex_);
    const Owner owner = owner_of(thread);
    if (owner.subject == nullptr) return;
    if (owner.subject->observers.unobserved_scripts.contains(use.path)) {
        if (use.reads()) owners_[thread] = {owner.subject, nullptr};
    } else if (owner.observer != nullptr) {
        owner.observer->note(use);
    }
}

FileTracer::Owner FileTracer::owner_of(pid_t thread) {
    const auto subject_at = [this](pid_t pid) {
        for (const auto& subject : subjects_)
            if (subject->pid == pid) return Owner{subject.get(), subject->observers.own.get()};
        return Owner();
    };
    // Each subject leads a session, which few descendants leave.
    const Owner leader = subject_at(getsid(thread));
    if (leader.subject != nullptr && leader.subject->observers.unobserved_scripts.empty()) return leader;
    for (pid_t pid = thread; pid > 1; pid = next_above(pid)) {
        const auto known = owners_.find(pid);
        const Owner owner = known != owners_.end() ? known->second : subject_at(pid);
        if (owner.subject != nullptr) return owners_[thread] = owner;
    }
    return leader;
}

} // namespace arena
